#include "core/bots/odds.hpp"

#include <algorithm>

namespace despatch::bots {
namespace {

// By then attrition takes about as many as join.
constexpr int months_of_growth = 5;

int mean_strength(const World& world, AreaId area, const std::vector<Strength>& table) {
  int sum = 0;
  for (const Strength& row : table) sum += strength_of(world, area, row);
  return table.empty() ? 0 : sum / static_cast<int>(table.size());
}

int growth(const World& world, AreaId area, int months) {
  return mean_strength(world, area, world.side_of(area).reinforcement) * std::min(months, months_of_growth);
}

}  // namespace

int strength_of(const World& world, TroopId troop, Figures figures) {
  return world.vessel(troop) == nullptr ? figures.value * world.style(world.nationality_of(troop).fights_as).worth : 0;
}

int strength_of(const World& world, const view::ImperialUnit& unit) {
  return strength_of(world, unit.troop, unit.figures);
}

int strength_of(const World& world, AreaId area, const Strength& natives) {
  return total(natives).value * world.style(world.side_of(area).fights_as).worth;
}

double defence_of(const SeatContext& context, BoxId box) {
  int strength = 0;
  bool all_inside = true;
  for (const view::ImperialUnit& unit : context.view.empire.units) {
    if (unit.position.box != box || unit.position.voyage || unit.figures == Figures{}) continue;
    strength += strength_of(context.world, unit);
    all_inside = all_inside && unit.inside;
  }
  return strength * (all_inside ? walls : 1);
}

int usual_strength(const World& world, AreaId area, int months) {
  const Side& side = world.side_of(area);
  const int defectors = side.defectors.empty() ? 0 : world.area(area).norms.minimum.auxiliary.value;
  const int worth = world.style(side.fights_as).worth;
  int multiples = 0;
  for (int die = 1; die <= 6; ++die) multiples += multiple_for(side, die);
  const int usual = (mean_strength(world, area, side.mobilisation) * multiples / 6) + (defectors * worth) +
                    growth(world, area, months);
  return side.most_figures ? std::min(usual, side.most_figures->value * worth) : usual;
}

int guessed_strength(const SeatContext& context, AreaId area, int months_ahead) {
  const view::Rising& rising = context.politics(area).rising.value();
  const Month month = context.view.calendar.month + months_ahead;
  const int usual = usual_strength(context.world, area, month - rising.began);
  const Sighting* last_battle = nullptr;
  for (const Sighting& sighting : rising.sightings) {
    if (sighting.strength && (last_battle == nullptr || sighting.month > last_battle->month)) last_battle = &sighting;
  }
  if (last_battle == nullptr) return usual;
  const int survivors = strength_of(context.world, area, last_battle->strength.value()) * 3 / 4;
  return std::max(usual / 2, survivors + growth(context.world, area, month - last_battle->month));
}

}  // namespace despatch::bots
