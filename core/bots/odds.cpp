#include "core/bots/odds.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>

#include "core/tactics/battle/even_odds.hpp"
#include "core/tactics/battle/match.hpp"

namespace despatch::bots {
namespace {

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
  tactics::Match match{.native = {.troops = {{.style = world.side_of(clash.area).fights_as}}},
                       .attacker = clash.attacker,
                       .ground = {.rough = world.box(clash.box).terrain == Terrain::rough}};
  std::vector<tactics::Contingent>& troops = match.imperial.troops;
  for (const view::ImperialUnit* unit : clash.imperial) {
    if (const Vessel* const boat = world.vessel(unit->troop)) {
      match.imperial.boat_guns += boat->guns;
      continue;
    }
    const StyleId style = world.nationality_of(unit->troop).fights_as;
    const auto alike = std::ranges::find(troops, style, &tactics::Contingent::style);
    (alike == troops.end() ? troops.emplace_back(tactics::Contingent{.style = style}) : *alike).figures +=
        unit->figures;
  }
  if (clash.behind_walls) {
    const Walls walls = context.view.empire.structures.forts.contains(clash.box) ? Walls::small_fort : Walls::city;
    (clash.attacker == Party::native ? match.imperial : match.native).works = tactics::cover_behind(walls);
  }
  return tactics::even_match(world.scenario().tactics, match).value;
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
