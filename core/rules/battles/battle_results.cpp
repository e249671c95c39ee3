#include "core/rules/battles/battle_results.hpp"

#include <cstdint>
#include <utility>

#include "core/rules/battles/battle_reports.hpp"
#include "core/rules/battles/expeditions.hpp"
#include "core/rules/forces/ground.hpp"
#include "core/rules/forces/recruiting.hpp"
#include "core/rules/politics/outbreaks.hpp"
#include "core/rules/scoring/sources.hpp"

namespace despatch::rules {
namespace {

void count_imperial_cost(Turn& turn, const Engagement& engagement, const BattleResult& result) {
  std::set<UnitId> destroyed = result.boats_lost;
  for (const Combatant& unit : engagement.imperial) {
    const Figures left = unit.figures - lost_for_good(result, unit);
    if (left == Figures{}) {
      destroyed.insert(unit.unit);
    } else if (left != unit.figures) {
      turn.emit(event::UnitStrengthSet{unit.unit, left});
    }
  }
  if (!destroyed.empty()) turn.emit(event::UnitsRemoved{destroyed, event::Fate::destroyed});
}

// The forces share each arm's losses in proportion to their size.
void count_native_cost(Turn& turn, const Battle& battle, const BattleResult& result, bool enters_city) {
  const AreaId area = battle.engagement.area;
  Strength unshared = natives_lost_for_good(battle.engagement, result);
  Strength engaged = battle.engagement.natives;
  int guns =
      battle.engagement.captured_guns + (result.guns_taken.value_or(0) * (result.victor == Victor::native ? 1 : -1));
  for (const ForceId id : battle.forces) {
    Force force = by_id(turn->outbreak(area).army.forces, id);
    Strength share;
    for (const auto& [arm, figures] : force.strength) {
      share[arm] = {
          static_cast<int>(std::int64_t{figures_of(unshared, arm).value} * figures.value / engaged.at(arm).value)};
    }
    unshared = minus(unshared, share);
    engaged = minus(engaged, force.strength);
    force.strength = minus(force.strength, share);
    force.last_active = turn->month;
    force.captured_guns = force.strength.empty() ? 0 : std::exchange(guns, 0);
    if (const auto won = winner(result.victor)) force.beaten = won == Party::imperial;
    force.inside = enters_city || (force.inside && winner(result.victor) != Party::imperial);
    turn.emit(event::ForceFought{area, force});
  }
}

}  // namespace

void decide_battle(Turn& turn, event::BattleDecided decided) {
  const Battle battle = by_id(turn->battles, decided.battle);
  const Engagement& engagement = battle.engagement;
  decided.result = with_surrender(engagement, std::move(decided.result));
  const BattleResult& result = decided.result;
  const auto won = winner(result.victor);
  const bool natives_enter = won == Party::native && has_imperial_garrison(*turn, engagement.box);
  const bool troops_enter = won == Party::imperial && native_garrison(*turn, engagement.box) == engagement.area;

  turn.emit(decided);
  if (won) score_battle(turn, engagement, *won);
  count_imperial_cost(turn, engagement, result);
  if (battle.merge_short_units) merge_short_units(turn, engagement.box);
  if (engagement.expedition) return finish_assault(turn, engagement, result);
  count_native_cost(turn, battle, result, natives_enter);
  if (troops_enter) turn.emit(event::UnitsMoved{ids_of(units_at(*turn, engagement.box)), {engagement.box}, false});
  if (won)
    turn.emit(
        event::Remembered{engagement.area, won == Party::native ? Cause::troops_defeated : Cause::rebels_defeated});
  watch_ground(turn);
}

}  // namespace despatch::rules
