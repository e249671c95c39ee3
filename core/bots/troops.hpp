#pragma once

#include <map>
#include <set>
#include <vector>

#include "core/bots/seat_context.hpp"

// Where the Empire's units are and are going, which everybody can see.
namespace despatch::bots {

using Units = std::vector<const view::ImperialUnit*>;

std::set<UnitId> ids_of(const Units& units);
Figures figures_in(const Units& units);
Units joined(Units units, const Units& more);
bool is_boat(const World& world, const view::ImperialUnit& unit);

// Where a unit stands, or will once its march ends.
BoxId station_of(const view::ImperialUnit& unit);
// Those, with gunboats, that are stationed in an area.
Units stationed_in(const SeatContext& context, AreaId area);
// Those, with gunboats, that stand in a box now.
Units standing_at(const SeatContext& context, BoxId box);
// Those whose voted march ends this month where an area's side may go, by the box in which it ends.
std::map<BoxId, Units> arrivals_in(const SeatContext& context, AreaId area);

bool has_walls(const SeatContext& context, BoxId box);
bool is_garrison(const Units& units);

}  // namespace despatch::bots
