#include "core/bots/garrisons.hpp"

#include <algorithm>
#include <tuple>

#include "core/bots/agenda.hpp"

namespace despatch::bots {
namespace {

Figures& share_of(Presence& presence, bool auxiliary) { return auxiliary ? presence.auxiliary : presence.regular; }

Presence shortfall(const Norms& norms, Presence present) {
  const Presence lacking{std::max({}, norms.minimum.regular - present.regular),
                         std::max({}, norms.minimum.auxiliary - present.auxiliary)};
  if (!norms.either_minimum) return lacking;
  return lacking.regular == Figures{} ? Presence{} : Presence{.auxiliary = lacking.auxiliary};
}

void keep_garrison(const SeatContext& context, const Area& area, Units units, bool generous, Garrisons& garrisons) {
  const World& world = context.world;
  std::ranges::sort(units, {}, [&](const view::ImperialUnit* unit) {
    return std::tuple{!unit->duty,
                      unit->march.has_value(),
                      world.upkeep_of(unit->troop).price,
                      Figures{} - unit->figures,
                      unit->position.box != area.capital,
                      unit->id};
  });
  Presence present;
  Presence most = area.norms.maximum;
  Units& kept = garrisons.kept[area.id];
  for (const view::ImperialUnit* unit : units) {
    const bool auxiliary = world.nationality_of(unit->troop).auxiliary;
    Presence lacking = shortfall(area.norms, present);
    if (area.norms.either_minimum && lacking.auxiliary > Figures{}) lacking.regular = lacking.auxiliary;
    // Whatever the norms say, somebody must hold the capital.
    const bool wanted = generous || kept.empty() || share_of(lacking, auxiliary) > Figures{};
    if (!unit->duty && !(wanted && share_of(present, auxiliary) + unit->figures <= share_of(most, auxiliary))) {
      garrisons.spare.push_back(unit);
      continue;
    }
    share_of(present, auxiliary) += unit->figures;
    if (!unit->duty) kept.push_back(unit);
  }
  garrisons.lacking[area.id] = shortfall(area.norms, present);
}

std::set<UnitId> units_before_the_house(const SeatContext& context) {
  std::set<UnitId> units;
  for (const Motion* motion : serious_motions(context)) {
    if (!is_alive(*motion)) continue;
    for (const Measure& measure : motion->measures) {
      visit(
          [&](const auto& each) {
            if constexpr (requires { each.units; }) units.insert(each.units.begin(), each.units.end());
          },
          measure);
    }
  }
  return units;
}

// On an expedition, or on a border where the issue is being forced.
bool is_on_an_errand(const SeatContext& context, const view::ImperialUnit& unit) {
  const BoxId box = station_of(unit);
  if (context.view.empire.siege && context.view.empire.siege->port == box) return true;
  return std::ranges::any_of(context.view.politics, [&](const view::Politics& politics) {
    return politics.forcing && !politics.rising && has(context.world.border_of(politics.area), box);
  });
}

}  // namespace

Figures short_of_the_norms(const World& world, AreaId area, const Units& garrison) {
  Presence present;
  for (const view::ImperialUnit* unit : garrison) {
    if (!is_boat(world, *unit)) share_of(present, world.nationality_of(unit->troop).auxiliary) += unit->figures;
  }
  const Presence lacking = shortfall(world.area(area).norms, present);
  return lacking.regular + lacking.auxiliary;
}

Garrisons review_garrisons(const SeatContext& context, bool generous) {
  const World& world = context.world;
  Garrisons garrisons;
  const std::set<UnitId> promised = units_before_the_house(context);
  std::map<AreaId, Units> stationed;
  for (const view::ImperialUnit& unit : context.view.empire.units) {
    if (world.vessel(unit.troop) != nullptr || world.nationality_of(unit.troop).ally) continue;
    if (promised.contains(unit.id) || is_on_an_errand(context, unit)) continue;
    const std::vector<AreaId>& areas = world.areas_of(station_of(unit));
    if (std::ranges::any_of(areas, [&](AreaId area) { return context.politics(area).rising.has_value(); })) continue;
    const auto held = std::ranges::find_if(areas, [&](AreaId area) { return !context.politics(area).independent; });
    if (held != areas.end()) {
      stationed[*held].push_back(&unit);
    } else if (!unit.duty) {
      garrisons.spare.push_back(&unit);
    }
  }
  for (const view::Politics& politics : context.view.politics) {
    if (!politics.independent && !politics.rising)
      keep_garrison(context, world.area(politics.area), stationed[politics.area], generous, garrisons);
  }
  return garrisons;
}

}  // namespace despatch::bots
