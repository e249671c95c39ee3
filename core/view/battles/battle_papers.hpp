#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/model/companion_entries.hpp"

// What players are shown of a battle: its briefing, and its game on the tabletop.
namespace despatch::view {

struct Fact {
  std::string label;
  std::string text;
};
DESPATCH_FIELDS(Fact, label, text)

struct RosterLine {
  std::string name;
  std::string fights_as;
  std::optional<Figures> figures;  // These three are boxes to tick, where the roster's style has them.
  std::optional<int> stands;
  std::optional<int> ammunition;
  std::string note;
};
DESPATCH_FIELDS(RosterLine, name, fights_as, figures, stands, ammunition, note)

// One side's printed page.
struct Briefing {
  BattleId battle;
  Party party = Party::imperial;
  RosterStyle style = RosterStyle::sword_and_flame;
  std::string title;
  std::string subtitle;
  std::vector<Fact> situation;
  std::vector<Fact> ground;
  std::vector<RosterLine> roster;
  std::vector<std::string> enemy;
  std::vector<Fact> our_stakes;  // What earns success dice, and how many.
  std::vector<Fact> their_stakes;
  std::vector<std::string> notes;
};
DESPATCH_FIELDS(Briefing, battle, party, style, title, subtitle, situation, ground, roster, enemy, our_stakes,
                their_stakes, notes)

struct PieceCard {
  Piece piece;
  std::string strength;            // "17 of 20 figures".
  std::optional<int> stands;       // For Fire and Fury.
  std::optional<int> ammunition;   // The boxes that it has when full.
  std::vector<std::string> marks;  // Its state in a few words each: "in square", "jammed".
  bool out_of_action = false;
  std::optional<Casualties> casualties;  // Once the game is over.
};
DESPATCH_FIELDS(PieceCard, piece, strength, stands, ammunition, marks, out_of_action, casualties)

struct ArmyCard {
  Party party = Party::imperial;
  Figures mustered;
  Figures casualties;
  bool must_test = false;  // At the end of the turn (§11.4).
};
DESPATCH_FIELDS(ArmyCard, party, mustered, casualties, must_test)

struct Companion {
  BattleId battle;
  std::string title;
  bool one_off = false;
  int turn = 0;
  std::vector<Fact> ground;
  std::vector<ArmyCard> armies;
  std::vector<PieceCard> pieces;
  std::vector<Reckoning> journal;  // Newest first. The first is the one that can be taken back.
  std::optional<Conclusion> conclusion;
};
DESPATCH_FIELDS(Companion, battle, title, one_off, turn, ground, armies, pieces, journal, conclusion)

struct Named {
  PeopleId id;
  std::string name;
};
DESPATCH_FIELDS(Named, id, name)

// A kind of entry that can be made now. A list that does not apply is empty.
struct TableOffer {
  std::string label;
  CompanionEntry suggestion;    // An amendment's holds the present value of each field that applies to the piece.
  std::vector<PieceId> others;  // For its `target`, `against`, `from` or `to`.
  std::vector<Pace> paces;
  std::vector<Drill> drills;
  std::vector<Named> peoples;
};
DESPATCH_FIELDS(TableOffer, label, suggestion, others, paces, drills, peoples)

struct TableOffers {
  std::vector<TableOffer> offers;
};
DESPATCH_FIELDS(TableOffers, offers)

struct DieWanted {
  int sides = 0;
  std::string purpose;
};
DESPATCH_FIELDS(DieWanted, sides, purpose)

// How far an entry gets with the dice given. Without `wanted` it is complete, and has its headline.
struct TablePreview {
  std::vector<std::string> working;
  std::optional<DieWanted> wanted;
  std::optional<std::string> headline;
};
DESPATCH_FIELDS(TablePreview, working, wanted, headline)

}  // namespace despatch::view
