#include "core/bots/odds.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>

#include "core/tactics/battle/even_odds.hpp"
#include "core/tactics/battle/match.hpp"

namespace despatch::bots {
namespace {

constexpr int figures_for_a_boats_gun = 8;
constexpr int longest_odds = 4;

}  // namespace

int strength_of(const World& world, TroopId troop, Figures figures) {
  return world.vessel(troop) == nullptr ? figures.value * world.style(world.nationality_of(troop).fights_as).worth : 0;
}

int strength_of(const World& world, const Units& units) {
  int strength = 0;
  for (const view::ImperialUnit* unit : units) strength += strength_of(world, unit->troop, unit->figures);
  return strength;
}

double even_match(const SeatContext& context, const Clash& clash) {
  const World& world = context.world;
  std::map<StyleId, int> figures;
  int boats_guns = 0;
  for (const view::ImperialUnit* unit : clash.imperial) {
    if (const Vessel* const boat = world.vessel(unit->troop)) {
      boats_guns += boat->guns;
    } else {
      figures[world.nationality_of(unit->troop).fights_as] += unit->figures.value;
    }
  }
  const Walls walls = context.view.empire.structures.forts.contains(clash.box) ? Walls::small_fort : Walls::city;
  tactics::Footing footing{.native = world.side_of(clash.area).fights_as,
                           .attacker = clash.attacker,
                           .works = tactics::cover_behind(clash.behind_walls ? walls : Walls::none),
                           .rough = world.box(clash.box).terrain == Terrain::rough};
  int matched = 0;
  int best = 0;
  for (const auto& [style, count] : figures) {
    footing.imperial = style;
    const int rate = tactics::natives_to_a_hundred(world.scenario().tactics, footing);
    matched += rate * count;
    best = std::max(best, rate);
  }
  return (matched + (best * boats_guns * figures_for_a_boats_gun)) / 100.0;
}

double imperial_chance(double even_match, double native_figures) {
  if (even_match <= 0) return 0;
  return tactics::imperial_chance({static_cast<int>(even_match)}, {static_cast<int>(std::ceil(native_figures))}) /
         100.0;
}

double figures_for(double even_match, double chance) {
  const auto counts = std::views::iota(0, static_cast<int>(even_match * longest_odds) + 1);
  const auto too_few = [&](int figures) { return imperial_chance(even_match, figures) > chance; };
  return static_cast<double>(std::ranges::partition_point(counts, too_few) - counts.begin());
}

}  // namespace despatch::bots
