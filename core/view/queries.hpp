#pragma once

#include <optional>
#include <set>
#include <string>
#include <variant>
#include <vector>

#include "core/model/campaign.hpp"
#include "core/model/refusal.hpp"

namespace despatch::query {

// Answered by the campaign's scenario: map, tables, names and cards.
struct Scenario {};
DESPATCH_FIELDS(Scenario)

// What a motion would say, cost and march. Answered by a Preview, or refused as the motion would be.
struct Preview {
  std::vector<Measure> measures;
};
DESPATCH_FIELDS(Preview, measures)

// The same for an officer's own march.
struct PreviewOrder {
  AreaId area;
  measure::March march;
};
DESPATCH_FIELDS(PreviewOrder, area, march)

// Where all these units can go: by a motion, or inside `area` by an officer's order. Answered by a Reach.
struct UnitReach {
  static constexpr bool sparse = true;

  std::set<UnitId> units;
  std::optional<AreaId> area;
  bool overland = false;
};
DESPATCH_FIELDS(UnitReach, units, area, overland)

// What a native force can still do this month, after its sheet's orders. Answered by a Reach.
struct ForceReach {
  AreaId area;
  ForceId force;
};
DESPATCH_FIELDS(ForceReach, area, force)

// Answered by that month's ExpenseSheet.
struct Sheet {
  Month month;
};
DESPATCH_FIELDS(Sheet, month)

}  // namespace despatch::query

namespace despatch::view {

using Query = std::variant<query::Scenario, query::Preview, query::PreviewOrder, query::UnitReach, query::ForceReach,
                           query::Sheet>;

struct Journey {
  std::vector<UnitId> units;  // Empty for the fleet and for units not yet raised.
  std::vector<BoxId> boxes;   // From start to finish.
  Days days;
  Month arrives;
};
DESPATCH_FIELDS(Journey, units, boxes, days, arrives)

struct Preview {
  std::vector<std::string> wording;
  Pounds cost;
  std::vector<Journey> journeys;
};
DESPATCH_FIELDS(Preview, wording, cost, journeys)

struct Reachable {
  BoxId box;
  Days days;
};
DESPATCH_FIELDS(Reachable, box, days)

struct Reach {
  std::vector<Reachable> boxes;  // Nearest first.
  bool may_occupy = false;       // For a native force: whether it may enter the city or fort where it stands.
};
DESPATCH_FIELDS(Reach, boxes, may_occupy)

using Answer = std::variant<Refusal, const Scenario*, Preview, Reach, ExpenseSheet>;

Answer answer(const Campaign& campaign, SeatId viewer, const Query& query);

}  // namespace despatch::view
