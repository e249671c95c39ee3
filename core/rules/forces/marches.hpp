#pragma once

#include <optional>
#include <set>
#include <vector>

#include "core/model/refusal.hpp"
#include "core/rules/engine/turn.hpp"
#include "core/rules/forces/routes.hpp"

// Phase F (§8): Imperial troops and the fleet on the move.
namespace despatch::rules {

// Units that stand together, and so travel together.
struct Column {
  std::set<UnitId> units;
  Position position;
};
std::vector<Column> columns_of(const Campaign& campaign, const std::set<UnitId>& units);

// One column's or the fleet's way to its destination.
struct Itinerary {
  Column column;
  Route route;
  Timetable times;
};
std::optional<Itinerary> itinerary(const Campaign& campaign, const Column& column, BoxId to, const Means& means);

// `within` is the area in arms that an officer's own order may not leave.
Destination destination_of(const Campaign& campaign, const measure::March& march);
Means means_for(const Campaign& campaign, const Destination& destination, std::optional<AreaId> within = {});
// Leaves out a column that has no route.
std::vector<Itinerary> itineraries(const Campaign& campaign, const measure::March& march,
                                   std::optional<AreaId> within = {});
Objection check_march(const Campaign& campaign, const Column& column, const Destination& destination,
                      std::optional<AreaId> within = {});

Objection check(const Campaign& campaign, const measure::March& march);
void enact(Turn& turn, const measure::March& march);

Objection check(const Campaign& campaign, const measure::MoveFleet& move);
void enact(Turn& turn, const measure::MoveFleet& move);

// Moves these units, where the House has ordered them a march.
void carry_out_marches(Turn& turn, const std::set<UnitId>& units);
void sail_fleet(Turn& turn);

// Takes troops out of independent areas at peace, to the nearest box that is open to them.
void evacuate(Turn& turn);
// Troops at rest in a quiet theatre become its general's.
void post_units(Turn& turn);

}  // namespace despatch::rules
