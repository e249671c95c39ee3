#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <variant>
#include <vector>

#include "core/model/fields.hpp"
#include "core/model/one_of.hpp"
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

enum class FortSize : std::uint8_t { small, large };
DESPATCH_WORDS(FortSize, small, large)

}  // namespace despatch

// What a motion may propose.
namespace despatch::measure {

// An opinion of the House, with no other effect.
struct Resolution {
  std::string text;
};
DESPATCH_FIELDS(Resolution, text)

// A march to where a unit stands halts it there. With a gunboat among the units, all go by water and the troops ride.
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

// Raises troops, or builds gunboats.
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

struct BuildFort {
  BoxId box;
  FortSize size = FortSize::small;
};
DESPATCH_FIELDS(BuildFort, box, size)

struct BuildOutposts {
  RegionId region;
  int count = 0;
};
DESPATCH_FIELDS(BuildOutposts, region, count)

struct BuildRailway {
  BoxId from;
  BoxId to;
};
DESPATCH_FIELDS(BuildRailway, from, to)

struct Borrow {
  Pounds sum;
};
DESPATCH_FIELDS(Borrow, sum)

struct Repay {
  Pounds sum;
};
DESPATCH_FIELDS(Repay, sum)

// Buys back a captive envoy.
struct Ransom {
  AreaId area;
};
DESPATCH_FIELDS(Ransom, area)

// Chooses the units that this month's card calls for.
struct Detach {
  CardId card;
  std::set<UnitId> units;
};
DESPATCH_FIELDS(Detach, card, units)

// Only a card puts this to the House.
struct Annex {
  AreaId area;
};
DESPATCH_FIELDS(Annex, area)

struct NoConfidence {
  SeatId successor;
};
DESPATCH_FIELDS(NoConfidence, successor)

struct Resign {
  SeatId successor;
};
DESPATCH_FIELDS(Resign, successor)

struct EndCampaign {};
DESPATCH_FIELDS(EndCampaign)

}  // namespace despatch::measure

namespace despatch {
struct MeasureKinds {
  using Kinds = KindList<measure::Resolution, measure::March, measure::MoveFleet, measure::Raise, measure::Disband,
                         measure::Bribe, measure::Spy, measure::GrantSpies, measure::ForceIssue, measure::DropIssue,
                         measure::BuildFort, measure::BuildOutposts, measure::BuildRailway, measure::Borrow,
                         measure::Repay, measure::Ransom, measure::Detach, measure::Annex, measure::NoConfidence,
                         measure::Resign, measure::EndCampaign>;
};
using Measure = OneOf<MeasureKinds>;
}  // namespace despatch
