#include "core/rules/forces/ground.hpp"

#include <algorithm>

namespace despatch::rules {
namespace {

template <class Test>
std::vector<const Unit*> units_ashore(const Campaign& campaign, Test stands_there) {
  constexpr std::size_t usual_garrison = 16;
  std::vector<const Unit*> found;
  found.reserve(usual_garrison);
  for (const Unit& unit : campaign.units) {
    if (!unit.position.voyage && stands_there(unit.position.box) && campaign.world().vessel(unit.troop) == nullptr)
      found.push_back(&unit);
  }
  return found;
}

}  // namespace

std::vector<const Unit*> units_at(const Campaign& campaign, BoxId box) {
  return units_ashore(campaign, [&](BoxId place) { return place == box; });
}

std::vector<const Unit*> units_in(const Campaign& campaign, AreaId area) {
  const World& world = campaign.world();
  const AreaSet set = world.as_set(area);
  return units_ashore(campaign, [&](BoxId place) { return (world.belonging(world.index(place)).home & set) != 0; });
}

std::vector<const Unit*> units_on_border(const Campaign& campaign, AreaId area) {
  const World& world = campaign.world();
  const AreaSet set = world.as_set(area);
  return units_ashore(campaign, [&](BoxId place) { return (world.belonging(world.index(place)).border & set) != 0; });
}

std::vector<const Unit*> gunboats_at(const Campaign& campaign, BoxId box) {
  std::vector<const Unit*> found;
  for (const Unit& unit : campaign.units) {
    if (!unit.position.voyage && unit.position.box == box && campaign.world().vessel(unit.troop) != nullptr)
      found.push_back(&unit);
  }
  return found;
}

std::set<UnitId> ids_of(const std::vector<const Unit*>& units) {
  std::set<UnitId> ids;
  for (const Unit* unit : units) ids.insert(unit->id);
  return ids;
}

Presence presence_of(const Campaign& campaign, const std::vector<const Unit*>& units) {
  Presence presence;
  for (const Unit* unit : units) {
    (campaign.world().nationality_of(unit->troop).auxiliary ? presence.auxiliary : presence.regular) += unit->figures;
  }
  return presence;
}

bool has_railway(const Campaign& campaign, BoxId from, BoxId to) {
  return has(campaign.world().box(from).rails, to) ||
         std::ranges::any_of(campaign.structures.railways, [&](const Railway& line) {
           return std::minmax(line.from, line.to) == std::minmax(from, to);
         });
}

bool has_walls(const Campaign& campaign, BoxId box) {
  return campaign.world().box(box).city || campaign.structures.forts.contains(box);
}

std::optional<AreaId> native_garrison(const Campaign& campaign, BoxId box) {
  for (const auto& [area, province] : campaign.provinces) {
    const auto holds_it = [&](const Force& force) { return force.inside && force.box == box; };
    if (province.outbreak && std::ranges::any_of(province.outbreak->army.forces, holds_it)) return area;
  }
  return {};
}

bool is_inside(const Campaign& campaign, const Unit& unit) {
  const BoxId box = unit.position.box;
  if (campaign.world().vessel(unit.troop) != nullptr) return false;
  return !unit.position.voyage && !unit.ordered_out && has_walls(campaign, box) && !native_garrison(campaign, box);
}

bool has_imperial_garrison(const Campaign& campaign, BoxId box) {
  return std::ranges::any_of(units_at(campaign, box), [&](const Unit* unit) { return is_inside(campaign, *unit); });
}

bool is_open(const Province& province) { return !province.independent || province.outbreak.has_value(); }

bool is_open(const Campaign& campaign, AreaId area) { return is_open(campaign.province(area)); }

bool is_open(const Campaign& campaign, BoxId box) {
  const World& world = campaign.world();
  if (campaign.siege && campaign.siege->port == box) return true;
  return !world.region_of(box).area ||
         std::ranges::any_of(world.areas_of(box), [&](AreaId area) { return is_open(campaign, area); });
}

}  // namespace despatch::rules
