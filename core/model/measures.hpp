#pragma once

#include <optional>
#include <set>
#include <string>
#include <variant>
#include <vector>

#include "core/model/fields.hpp"
#include "core/model/quantities.hpp"

// What a spy may ask (§9). Without a box a question is about the whole army.
namespace despatch::question {

struct MoreThan {
  Figures figures;
  std::optional<BoxId> box;
};
DESPATCH_FIELDS(MoreThan, figures, box)

struct AnyOfArm {
  ArmId arm;
  std::optional<BoxId> box;
};
DESPATCH_FIELDS(AnyOfArm, arm, box)

struct AnyGuns {
  std::optional<BoxId> box;
};
DESPATCH_FIELDS(AnyGuns, box)

struct AnyoneIn {
  std::set<BoxId> boxes;
};
DESPATCH_FIELDS(AnyoneIn, boxes)

// Answered by the native commanders, not by the server.
struct FreeText {
  std::string text;
};
DESPATCH_FIELDS(FreeText, text)

}  // namespace despatch::question

namespace despatch {
using Question =
    std::variant<question::MoreThan, question::AnyOfArm, question::AnyGuns, question::AnyoneIn, question::FreeText>;
}

// What a motion may propose.
namespace despatch::measure {

// An opinion of the House, with no other effect.
struct Resolution {
  std::string text;
};
DESPATCH_FIELDS(Resolution, text)

// A march to where a unit stands halts it there.
struct March {
  static constexpr bool sparse = true;

  std::set<UnitId> units;
  BoxId to;
  bool overland = false;  // Take no ship, even where one is quicker.
  bool outside = false;   // Halt outside the city or fort.
};
DESPATCH_FIELDS(March, units, to, overland, outside)

struct MoveFleet {
  BoxId to;
};
DESPATCH_FIELDS(MoveFleet, to)

struct Raise {
  TroopId troop;
  int count = 0;
  std::optional<BoxId> to;
};
DESPATCH_FIELDS(Raise, troop, count, to)

struct Disband {
  std::set<UnitId> units;
};
DESPATCH_FIELDS(Disband, units)

struct Bribe {
  AreaId area;
};
DESPATCH_FIELDS(Bribe, area)

struct Spy {
  AreaId area;
  std::vector<Question> questions;
};
DESPATCH_FIELDS(Spy, area, questions)

// Lets an officer ask so many questions at will this month.
struct GrantSpies {
  AreaId area;
  SeatId officer;
  int count = 0;
};
DESPATCH_FIELDS(GrantSpies, area, officer, count)

struct ForceIssue {
  AreaId area;
};
DESPATCH_FIELDS(ForceIssue, area)

struct DropIssue {
  AreaId area;
};
DESPATCH_FIELDS(DropIssue, area)

}  // namespace despatch::measure

namespace despatch {
using Measure =
    std::variant<measure::Resolution, measure::March, measure::MoveFleet, measure::Raise, measure::Disband,
                 measure::Bribe, measure::Spy, measure::GrantSpies, measure::ForceIssue, measure::DropIssue>;
}
