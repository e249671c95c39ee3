#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "core/model/pieces.hpp"

namespace despatch {

enum class Walls : std::uint8_t { none, city, small_fort, large_fort };
DESPATCH_WORDS(Walls, none, city, small_fort, large_fort)

// §11.3.
struct Ground {
  static constexpr bool sparse = true;

  bool rough = false;
  bool river = false;
  Walls walls = Walls::none;
  std::optional<Party> garrison;  // Who is inside them.
  int outposts = 0;
  bool city = false;             // Besides a fort.
  std::optional<Party> sallied;  // Who holds the walls, but fights outside them.

  friend bool operator==(const Ground&, const Ground&) = default;
};
DESPATCH_FIELDS(Ground, rough, river, walls, garrison, outposts, city, sallied)

struct Melee {
  PieceId imperial;
  PieceId native;
  int rounds = 0;                // Fought so far.
  Men support;                   // What other units' fire has done to the natives since the last round.
  std::optional<Party> flanked;  // These two are as in the last round.
  std::optional<Figures> contacted;
};
DESPATCH_FIELDS(Melee, imperial, native, rounds, support, flanked, contacted)

struct Conclusion {
  Victor victor = Victor::draw;
  bool surrender = false;
};
DESPATCH_FIELDS(Conclusion, victor, surrender)

// All of a game but its pieces.
struct Scene {
  int turn = 1;
  Ground ground;
  std::optional<int> current_dice;
  std::vector<Melee> melees;
  std::optional<Conclusion> conclusion;
};
DESPATCH_FIELDS(Scene, turn, ground, current_dice, melees, conclusion)

// The scene as it is to be, with the pieces that differ or are new, and those that go.
struct Change {
  Scene scene;
  std::vector<Piece> pieces;
  std::vector<PieceId> removed;
};
DESPATCH_FIELDS(Change, scene, pieces, removed)

// One entry, as the players read it.
struct Reckoning {
  int number = 0;
  int turn = 0;
  SeatId seat;
  std::string headline;
  std::vector<std::string> working;
  bool own_dice = false;
};
DESPATCH_FIELDS(Reckoning, number, turn, seat, headline, working, own_dice)

// What a firer stakes before his dice.
struct Declaration {
  bool rapid = false;
  std::optional<int> burst;
  bool jammed = false;  // By that burst.
};
DESPATCH_FIELDS(Declaration, rapid, burst, jammed)

// The dice of one entry. Taking the entry back cannot make the players forget them.
struct Throw {
  int turn = 0;
  std::set<std::string> labels;
  bool own_dice = false;
  std::optional<Declaration> declared;
};
DESPATCH_FIELDS(Throw, turn, labels, own_dice, declared)

struct JournalEntry {
  Reckoning reckoning;
  Change undo;
  std::optional<Throw> thrown;
};
DESPATCH_FIELDS(JournalEntry, reckoning, undo, thrown)

// A game with figures, as the companion keeps it.
struct Tabletop {
  static constexpr bool sparse = true;
  // So many entries can be taken back. Older ones are only in the log.
  static constexpr std::size_t remembered = 12;

  bool one_off = false;  // The players choose the forces and the ground. In a campaign the map has.
  Scene scene;
  std::vector<Piece> pieces;  // By id.
  std::vector<JournalEntry> journal;
  int last_entry = 0;  // Like `last_piece`, it never goes back.
  PieceId last_piece;
  std::vector<Throw> taken_back;  // Oldest first.
};
DESPATCH_FIELDS(Tabletop, one_off, scene, pieces, journal, last_entry, last_piece, taken_back)

void apply_entry(Tabletop& table, const Reckoning& reckoning, const Change& change, std::optional<Throw> thrown = {});
void take_back(Tabletop& table);

}  // namespace despatch
