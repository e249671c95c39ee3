#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/rules/battles/battle_reports.hpp"
#include "core/rules/politics/outbreaks.hpp"
#include "core/text/words.hpp"
#include "core/view/battles/briefing_parts.hpp"

namespace despatch::view {
namespace {

// Part of a side may be inside the walls without the battle's being an assault on them.
std::optional<Party> inside_the_walls(const View& view, const Engagement& engagement) {
  if (engagement.garrison) return engagement.garrison;
  const auto is_within = [&](const ImperialUnit& unit) {
    return unit.inside && std::ranges::count(engagement.imperial, unit.id, &Combatant::unit) > 0;
  };
  if (std::ranges::any_of(view.empire.units, is_within)) return Party::imperial;
  const auto& rising = std::ranges::find(view.politics, engagement.area, &Politics::area)->rising;
  if (rising && has(rising->garrisons, engagement.box)) return Party::native;
  return {};
}

std::string casualties_in_band(Figures from, Figures to) {
  if (from == to) return fmt::format("Inflicting {} casualties", from.value);
  return fmt::format("Inflicting {} to {} casualties", from.value, to.value);
}

}  // namespace

std::vector<Fact> stakes_of(const World& world, const View& view, const Engagement& engagement, Party party) {
  std::vector<Fact> stakes;
  if (engagement.expedition) return stakes;
  const auto stake = [&](std::string deed, int dice, std::string_view when = "") {
    if (dice > 0) stakes.push_back({std::move(deed), words::counted(dice, "die", "dice").append(when)});
  };
  const SuccessChart& chart = rules::chart_of(world.scenario().tables, party);
  const Figures enemy = rules::figures_engaged(engagement, other(party));

  stake(fmt::format("Defeating these {} figures", enemy.value), rules::dice_for(chart.force_defeated, enemy));
  for (auto band = chart.casualties.begin(); band != chart.casualties.end() && band->from <= enemy; ++band) {
    const Figures to = band + 1 == chart.casualties.end() ? enemy : std::min(enemy, (band + 1)->from - Figures{1});
    stake(casualties_in_band(band->from, to), band->dice);
  }
  stake("The enemy's surrender", chart.surrender);
  const auto holder = inside_the_walls(view, engagement);
  if (holder && engagement.box == world.area(engagement.area).capital)
    stake(holder == party ? "Keeping the capital" : "Taking the capital", chart.capital, " a month");
  return stakes;
}

}  // namespace despatch::view
