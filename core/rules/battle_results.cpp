#include "core/rules/battle_results.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "core/rules/checks.hpp"
#include "core/rules/expeditions.hpp"
#include "core/rules/ground.hpp"
#include "core/rules/outbreaks.hpp"
#include "core/rules/recruiting.hpp"
#include "core/tactics/quick_battle.hpp"

namespace despatch::rules {
namespace {

std::map<UnitId, Figures> losses_by_unit(const BattleResult& result) {
  std::map<UnitId, Figures> losses;
  for (const UnitFigures& loss : result.imperial_losses) {
    if (loss.figures != Figures{}) losses[loss.unit] = loss.figures;
  }
  return losses;
}

bool surrenders(const BattleResult& result, Party party) { return result.surrender && winner(result) == other(party); }

// The guns that the loser has to lose. A side's own pieces are not counted once the battle is over.
int guns_at_stake(const Engagement& engagement, const BattleResult& result) {
  if (result.victor == Victor::draw) return 0;
  return result.victor == Victor::native ? engagement.imperial_guns : engagement.captured_guns;
}

Objection check_imperial_losses(const Engagement& engagement, const BattleResult& result) {
  std::set<UnitId> seen;
  for (const UnitFigures& loss : result.imperial_losses) {
    const auto unit = std::ranges::find(engagement.imperial, loss.unit, &Combatant::unit);
    const int number = loss.unit.value;
    if (unit == engagement.imperial.end()) return refuse(Reason::bad_report, "Unit {} is not in this battle.", number);
    if (!seen.insert(loss.unit).second) return refuse(Reason::bad_report, "Unit {} is listed twice.", number);
    if (loss.figures < Figures{} || loss.figures > unit->figures) {
      return refuse(Reason::bad_report, "Unit {} has {} figures, so it cannot lose {}.", number, unit->figures.value,
                    loss.figures.value);
    }
  }
  return {};
}

void count_imperial_cost(Turn& turn, const Engagement& engagement, const BattleResult& result) {
  std::map<UnitId, Figures> losses = losses_by_unit(result);
  std::set<UnitId> destroyed;
  for (const Combatant& unit : engagement.imperial) {
    const Figures left = unit.figures - losses[unit.unit];
    if (left == Figures{} || surrenders(result, Party::imperial)) {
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
  Strength unshared = result.native_losses;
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
    force.strength = surrenders(result, Party::native) ? Strength{} : minus(force.strength, share);
    force.last_active = turn->month;
    force.captured_guns = force.strength.empty() ? 0 : std::exchange(guns, 0);
    if (const auto won = winner(result)) force.beaten = won == Party::imperial;
    force.inside = enters_city || (force.inside && winner(result) != Party::imperial);
    turn.emit(event::ForceFought{area, force});
  }
}

int two_dice(Turn& turn, BoxId box, std::string_view side) {
  const int first = turn.roll(fmt::format("battle/{}/{}/1", box, side));
  return first + turn.roll(fmt::format("battle/{}/{}/2", box, side));
}

}  // namespace

std::optional<Party> winner(const BattleResult& result) {
  if (result.victor == Victor::draw) return {};
  return result.victor == Victor::imperial ? Party::imperial : Party::native;
}

Figures figures_engaged(const Engagement& engagement, Party party) {
  if (party == Party::native) return total(engagement.natives);
  Figures sum;
  for (const Combatant& unit : engagement.imperial) sum += unit.figures;
  return sum;
}

Figures figures_lost(const BattleResult& result, Party party) {
  if (party == Party::native) return total(result.native_losses);
  Figures sum;
  for (const UnitFigures& loss : result.imperial_losses) sum += loss.figures;
  return sum;
}

bool is_same(const BattleResult& a, const BattleResult& b) {
  return a.victor == b.victor && a.surrender == b.surrender && a.guns_taken.value_or(0) == b.guns_taken.value_or(0) &&
         losses_by_unit(a) == losses_by_unit(b) && minus(a.native_losses, b.native_losses).empty();
}

Objection check_result(const Campaign& campaign, const Engagement& engagement, const BattleResult& result) {
  if (auto objection = check_imperial_losses(engagement, result)) return objection;
  if (auto unknown = check_arms(campaign, result.native_losses)) return unknown;
  if (!is_part_of(result.native_losses, engagement.natives)) {
    return refuse(Reason::bad_report, "The natives have {}, so they cannot lose {}.",
                  words::strength(campaign.world(), engagement.natives),
                  words::strength(campaign.world(), result.native_losses));
  }
  if (const int guns = result.guns_taken.value_or(0); guns < 0 || guns > guns_at_stake(engagement, result)) {
    return refuse(Reason::bad_report, "With that outcome the victor can take {} at most (§11.2).",
                  words::counted(guns_at_stake(engagement, result), "gun"));
  }
  const auto wiped_out = [&](Party party) { return figures_lost(result, party) == figures_engaged(engagement, party); };
  const auto won = winner(result);
  if (won ? wiped_out(*won) : wiped_out(Party::imperial) != wiped_out(Party::native)) {
    return refuse(Reason::bad_report, "A side with no figures left has lost the battle (§11.4).");
  }
  if (result.surrender && (!won || wiped_out(other(*won)))) {
    return refuse(Reason::bad_report,
                  "Only a beaten side with figures left can surrender. Do not count prisoners as losses (§11.4).");
  }
  return {};
}

void decide_battle(Turn& turn, BattleId id, const BattleResult& result, std::string account) {
  const Battle battle = by_id(turn->battles, id);
  const Engagement& engagement = battle.engagement;
  const auto won = winner(result);
  const bool natives_enter = won == Party::native && has_imperial_garrison(*turn, engagement.box);
  const bool troops_enter = won == Party::imperial && native_garrison(*turn, engagement.box) == engagement.area;

  turn.emit(event::BattleDecided{id, result, std::move(account)});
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

void fight_quickly(Turn& turn, BattleId id) {
  const Battle battle = by_id(turn->battles, id);
  const Engagement& engagement = battle.engagement;
  const auto contender = [&](Party party, int value, int guns, std::string_view side) {
    return tactics::Contender{value,
                              guns,
                              engagement.garrison == party,
                              battle.plan(party).value_or(Plan{}),
                              two_dice(turn, engagement.box, side),
                              party == Party::imperial ? engagement.outposts : 0};
  };
  int imperial_value = 0;
  for (const Combatant& unit : engagement.imperial) {
    imperial_value += unit.figures.value * turn->world().nationality_of(unit.troop).fighting_value;
  }
  const int native_value = total(engagement.natives).value * turn->world().side_of(engagement.area).fighting_value;
  const tactics::Contender imperial =
      contender(Party::imperial, imperial_value, engagement.imperial_guns + engagement.gunboat_guns, "imperial");
  const tactics::Contender native = contender(Party::native, native_value, engagement.native_guns, "native");
  const tactics::Verdict verdict = tactics::quick_battle(imperial, native);

  BattleResult result{
      verdict.victor, verdict.surrender, {}, percent_of(engagement.natives, verdict.native_loss_percent)};
  for (const Combatant& unit : engagement.imperial) {
    result.imperial_losses.push_back({unit.unit, percent_of(unit.figures, verdict.imperial_loss_percent)});
  }
  if (const auto won = winner(result)) {
    result.surrender = result.surrender && figures_lost(result, other(*won)) < figures_engaged(engagement, other(*won));
  }
  result.guns_taken = guns_at_stake(engagement, result) / (result.surrender ? 1 : 2);
  decide_battle(
      turn, id, result,
      fmt::format("It was fought quickly: the Empire threw {} and the natives {}.", imperial.dice, native.dice));
}

}  // namespace despatch::rules
