#include "core/bots/troops.hpp"

#include <algorithm>
#include <tuple>

namespace despatch::bots {

std::set<UnitId> ids_of(const Units& units) {
  std::set<UnitId> ids;
  for (const view::ImperialUnit* unit : units) ids.insert(unit->id);
  return ids;
}

Figures figures_in(const Units& units) {
  Figures figures;
  for (const view::ImperialUnit* unit : units) figures += unit->figures;
  return figures;
}

Units joined(Units units, const Units& more) {
  units.insert(units.end(), more.begin(), more.end());
  return units;
}

bool is_boat(const World& world, const view::ImperialUnit& unit) { return world.vessel(unit.troop) != nullptr; }

BoxId station_of(const view::ImperialUnit& unit) {
  if (unit.march) return unit.march->to;
  return unit.position.voyage ? unit.position.voyage->to : unit.position.box;
}

Units stationed_in(const SeatContext& context, AreaId area) {
  Units units;
  for (const view::ImperialUnit& unit : context.view.empire.units) {
    if (context.world.lies_in(station_of(unit), area)) units.push_back(&unit);
  }
  return units;
}

Units standing_at(const SeatContext& context, BoxId box) {
  Units units;
  for (const view::ImperialUnit& unit : context.view.empire.units) {
    if (unit.position.box == box && !unit.position.voyage) units.push_back(&unit);
  }
  return units;
}

std::map<BoxId, Units> arrivals_in(const SeatContext& context, AreaId area) {
  std::map<std::tuple<BoxId, BoxId, bool>, Units> columns;
  for (const view::ImperialUnit& unit : context.view.empire.units) {
    if (unit.march && has(context.world.range_of(area), unit.march->to))
      columns[{unit.position.box, unit.march->to, unit.march->afloat}].push_back(&unit);
  }
  std::map<BoxId, Units> arrivals;
  for (const auto& [way, units] : columns) {
    const Destination& march = units.front()->march.value();
    const view::Answer answer = context.ask(query::UnitReach{ids_of(units), {}, march.overland});
    const std::vector<view::Reachable>& places = std::get<view::Reach>(answer).boxes;
    const auto end = std::ranges::find(places, march.to, &view::Reachable::box);
    if (end != places.end() && end->this_month) arrivals[march.to] = joined(arrivals[march.to], units);
  }
  return arrivals;
}

bool has_walls(const SeatContext& context, BoxId box) {
  return context.world.box(box).city || context.view.empire.structures.forts.contains(box);
}

bool is_garrison(const Units& units) { return std::ranges::any_of(units, &view::ImperialUnit::inside); }

}  // namespace despatch::bots
