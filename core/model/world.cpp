#include "core/model/world.hpp"

#include <fmt/core.h>

namespace despatch {

World::World(Scenario scenario, Settings settings, std::shared_ptr<RouteCache> routes)
    : scenario_(std::move(scenario)), settings_(settings), routes_(std::move(routes)) {
  for (const Box& each : boxes()) index_.emplace(each.id, index_.size());
  for (const Box& each : boxes()) places_.push_back(survey(each));
  for (const Area& each : scenario_.areas) {
    const AreaSet set = AreaSet{1} << lands_.size();
    note_belonging(lands_.emplace(each.id, survey(each)).first->second, set);
  }
  for (auto& [area, land] : lands_) {
    for (const BoxId each : land.range) land.met |= belonging(index(each)).range;
  }
}

void World::note_belonging(Land& land, AreaSet set) {
  land.set = set;
  for (const BoxId each : land.home) places_[index(each)].belonging.home |= set;
  for (const BoxId each : land.range) places_[index(each)].belonging.range |= set;
  for (const BoxId each : land.border) places_[index(each)].belonging.border |= set;
}

World::Place World::survey(const Box& box) const {
  const Map& map = scenario_.map;
  const Region& region = by_id(map.regions, box.region);
  Place place{.region = static_cast<std::size_t>(&region - map.regions.data())};
  place.belonging.has_politics = region.area.has_value();
  if (region.area) place.areas.push_back(*region.area);
  if (box.shared_with) place.areas.push_back(*box.shared_with);
  const MovementTable& rates = scenario_.tables.movement;
  for (const BoxId next : box.neighbours) {
    place.links.push_back({.to = index(next),
                           .rail = has(box.rails, next),
                           .river = has(box.rivers, next),
                           .days = this->box(next).terrain == Terrain::rough ? rates.rough : rates.clear});
  }
  for (std::size_t lane = 0; lane < map.sea_lanes.size(); ++lane) {
    const SeaLane& sea = map.sea_lanes[lane];
    if (sea.from == box.id) place.links.push_back({.to = index(sea.to), .sea_lane = lane, .days = sea.days});
    if (sea.to == box.id) place.links.push_back({.to = index(sea.from), .sea_lane = lane, .days = sea.days});
  }
  return place;
}

World::Land World::survey(const Area& area) const {
  Land land;
  const auto at_home = [&](BoxId id) { return lies_in(id, area.id); };
  for (const Box& each : boxes()) {
    if (at_home(each.id)) land.home.push_back(each.id);
    if (at_home(each.id) || has(side_of(area.id).abroad, each.region)) land.range.push_back(each.id);
    if (each.shared_with == area.id || (!at_home(each.id) && std::ranges::any_of(each.neighbours, at_home)))
      land.border.push_back(each.id);
  }
  return land;
}

std::string World::place_name(BoxId id) const {
  const Box& place = box(id);
  const Region& region = region_of(id);
  if (!place.number || place.name == region.name) return place.name;
  return fmt::format("{} ({} {})", place.name, region.name, *place.number);
}

}  // namespace despatch
