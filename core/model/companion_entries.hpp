#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/model/one_of.hpp"
#include "core/model/tabletop.hpp"

namespace despatch {

// `pursued` serves too for falling back, and for following up a charge.
enum class Pace : std::uint8_t { normal, charge, pursued };
DESPATCH_WORDS(Pace, normal, charge, pursued)

// What takes part of a move. A screw gun is dismantled by `limber` and assembled by `unlimber`.
enum class Drill : std::uint8_t {
  form_column,
  form_line,
  form_square,
  form_skirmish,
  mount,
  dismount,
  limber,
  unlimber,
  enter_building,
  leave_building
};
DESPATCH_WORDS(Drill, form_column, form_line, form_square, form_skirmish, mount, dismount, limber, unlimber,
               enter_building, leave_building)

enum class Helm : std::uint8_t { downstream, upstream, reverse, stop, beach };
DESPATCH_WORDS(Helm, downstream, upstream, reverse, stop, beach)

}  // namespace despatch

// What players tell the companion.
namespace despatch::entry {

// These three are for one-off games. The figures are formed into units as §11.1 says.
struct Muster {
  Party party = Party::imperial;
  PeopleId people;
  ArmId arm;
  Figures figures;
};
DESPATCH_FIELDS(Muster, party, people, arm, figures)

// Without `guns`, as many as §11.2 still allows.
struct MusterGuns {
  Party party = Party::imperial;
  std::optional<int> guns;
};
DESPATCH_FIELDS(MusterGuns, party, guns)

struct SetGround {
  static constexpr bool sparse = true;

  bool rough = false;
  bool river = false;
  Walls walls = Walls::none;
  std::optional<Party> garrison;
  int outposts_built = 0;  // In an area of `boxes`.
  int boxes = 1;
};
DESPATCH_FIELDS(SetGround, rough, river, walls, garrison, outposts_built, boxes)

// It comes fully laden, with a handler for each two animals.
struct AddTrain {
  static constexpr bool sparse = true;

  Party party = Party::imperial;
  Load load = Load::small_arms;
  int animals = 0;
  bool wagon = false;
};
DESPATCH_FIELDS(AddTrain, party, load, animals, wagon)

struct AddBoat {
  static constexpr bool sparse = true;

  Party party = Party::imperial;
  Hull hull = Hull::dhow;
  bool naval_party = false;
};
DESPATCH_FIELDS(AddBoat, party, hull, naval_party)

struct Remove {
  PieceId piece;
};
DESPATCH_FIELDS(Remove, piece)

// Says how a piece stands. It costs no time, and what is left out stays as it is.
struct Amend {
  PieceId piece;
  std::optional<std::string> name;
  std::optional<Cover> cover;
  std::optional<bool> officer;
  std::optional<int> ammunition;
  std::optional<Mount> mount;
  std::optional<Formation> formation;
  std::optional<bool> firearms;
  std::optional<bool> lancers;
  std::optional<bool> fierce;
  std::optional<bool> in_building;
  std::optional<GunKind> gun;
  std::optional<bool> limbered;
  std::optional<Figures> gunners;
  std::optional<bool> taken;
  std::optional<Figures> handlers;
  std::optional<Figures> detailed;  // Troops of its escort who lead a train's animals.
  std::optional<int> crew;
};
DESPATCH_FIELDS(Amend, piece, name, cover, officer, ammunition, mount, formation, firearms, lancers, fierce,
                in_building, gun, limbered, gunners, taken, handlers, detailed, crew)

// Puts troops or a gun aboard a boat, a train with its escort, or a vessel in tow. Without `to` it undoes that.
struct Attach {
  PieceId piece;
  std::optional<PieceId> to;
};
DESPATCH_FIELDS(Attach, piece, to)

// Two native bands become one body.
struct Join {
  PieceId piece;
  PieceId to;
};
DESPATCH_FIELDS(Join, piece, to)

struct Move {
  static constexpr bool sparse = true;

  PieceId piece;
  Pace pace = Pace::normal;
  std::vector<Drill> drills;
  bool move_first = false;  // Otherwise the drills come first, and it moves as they leave it.
  bool rough = false;
  std::optional<int> facings;
  std::optional<TapeInches> distance;  // How far it went; all that it may, when absent.
};
DESPATCH_FIELDS(Move, piece, pace, drills, move_first, rough, facings, distance)

struct Fire {
  static constexpr bool sparse = true;

  PieceId piece;
  PieceId target;
  TapeInches range;
  std::optional<Figures> firers;  // All that can, when absent.
  bool rapid = false;
  bool will_melee = false;   // With the target, this turn.
  std::optional<int> burst;  // A machine gun's.
  bool in_support = false;   // Of a melee whose first round is still to be fought this turn.
};
DESPATCH_FIELDS(Fire, piece, target, range, firers, rapid, will_melee, burst, in_support)

struct ClearJam {
  PieceId piece;
};
DESPATCH_FIELDS(ClearJam, piece)

struct Resupply {
  PieceId piece;
  PieceId from;
};
DESPATCH_FIELDS(Resupply, piece, from)

// The next round between two units.
struct Fight {
  static constexpr bool sparse = true;

  PieceId piece;
  PieceId against;
  std::optional<Figures> front_rank;  // The Imperial unit's; as its formation suggests when absent.
  std::optional<Party> flanked;
  std::optional<Figures> contacted;  // The flanked unit's figures that can turn to fight; two when absent.
  std::optional<Party> better_ground;
  bool leader_in_sight = false;  // The natives' supreme leader, within 18".
};
DESPATCH_FIELDS(Fight, piece, against, front_rank, flanked, contacted, better_ground, leader_in_sight)

struct React {
  PieceId piece;
};
DESPATCH_FIELDS(React, piece)

// Losses that the club's own rules have worked out. `men` are turned into figures.
struct Lose {
  static constexpr bool omits_zeros = true;

  PieceId piece;
  Men men;
  Figures fallen;
  Figures routed;
  Figures captured;
};
DESPATCH_FIELDS(Lose, piece, men, fallen, routed, captured)

struct RollCurrent {};
DESPATCH_FIELDS(RollCurrent)

struct Sail {
  PieceId piece;
  Helm helm = Helm::downstream;
};
DESPATCH_FIELDS(Sail, piece, helm)

// It tests the morale of any army that is past half losses.
struct EndTurn {};
DESPATCH_FIELDS(EndTurn)

struct Conclude {
  static constexpr bool sparse = true;

  Victor victor = Victor::draw;
  bool surrender = false;
};
DESPATCH_FIELDS(Conclude, victor, surrender)

// Once its army has withdrawn, how near the enemy is to a unit inside a building or walls (§11.4).
struct Corner {
  PieceId piece;
  TapeInches distance;
};
DESPATCH_FIELDS(Corner, piece, distance)

}  // namespace despatch::entry

namespace despatch {

struct CompanionEntryKinds {
  using Kinds = KindList<entry::Muster, entry::MusterGuns, entry::SetGround, entry::AddTrain, entry::AddBoat,
                         entry::Remove, entry::Amend, entry::Attach, entry::Join, entry::Move, entry::Fire,
                         entry::ClearJam, entry::Resupply, entry::Fight, entry::React, entry::Lose, entry::RollCurrent,
                         entry::Sail, entry::EndTurn, entry::Conclude, entry::Corner>;
};
using CompanionEntry = OneOf<CompanionEntryKinds>;

}  // namespace despatch
