#include "core/rules/battles/quick_battles.hpp"

#include <algorithm>
#include <cstdint>

#include "core/model/matching.hpp"
#include "core/rules/battles/battle_reports.hpp"
#include "core/rules/battles/battle_results.hpp"
#include "core/rules/battles/online_rounds.hpp"
#include "core/tactics/battle/quick_battle.hpp"
#include "core/tactics/mechanics/casualties.hpp"
#include "core/text/words.hpp"

namespace despatch::rules {
namespace {

// Takes from `left` the share that falls to `room` out of `all_room`, so that the last to ask takes what remains.
Figures take_share(Figures& left, Figures room, Figures all_room) {
  if (all_room == Figures{}) return {};
  const Figures share{static_cast<int>(std::int64_t{left.value} * room.value / all_room.value)};
  left -= share;
  return share;
}

// A contingent's losses fall on its units in proportion to their size.
void share_out(Casualties left, Figures engaged, TroopId troop, const Engagement& engagement, BattleResult& result) {
  for (const Combatant& unit : engagement.imperial) {
    if (unit.troop != troop) continue;
    Casualties share;
    Figures room = unit.figures;
    Figures all_room = engaged;
    const Figures all_wounded = left.wounded;
    for (const auto count : {&Casualties::killed, &Casualties::wounded, &Casualties::routed, &Casualties::captured}) {
      const Figures all = left.*count;
      share.*count = take_share(left.*count, room, all_room);
      room -= share.*count;
      all_room -= all;
    }
    share.carried_off = take_share(left.carried_off, share.wounded, all_wounded);
    engaged -= unit.figures;
    result.imperial_losses.push_back({unit.unit, share});
  }
}

BattleResult result_of(const Engagement& engagement, const tactics::Match& match, const tactics::Verdict& verdict) {
  BattleResult result{.victor = verdict.victor,
                      .surrender = verdict.surrender,
                      .guns_taken = std::min(verdict.guns_taken, guns_at_stake(engagement, verdict.victor))};
  const std::vector<TroopId> troops = troops_engaged(engagement);
  for (std::size_t kind = 0; kind < troops.size(); ++kind)
    share_out(verdict.imperial.at(kind), match.imperial.troops.at(kind).figures, troops[kind], engagement, result);
  for (std::size_t kind = 0; const auto& [arm, figures] : engagement.natives)
    result.native_losses[arm] = verdict.native.at(kind++);
  for (const Combatant& boat : engagement.gunboats) {
    if (std::ssize(result.boats_lost) < verdict.boats_lost) result.boats_lost.insert(boat.unit);
  }
  return result;
}

std::string lot_for_plan(const Battle& battle, Party party) {
  return fmt::format("battle/{}/{}/plan", battle.engagement.box, party == Party::imperial ? "imperial" : "native");
}

}  // namespace

Plan plan_in_silence(const Campaign& campaign, const Battle& battle, Party party, const Dice& dice) {
  if (battle.plan(party)) return *battle.plan(party);
  const auto plans =
      tactics::good_plans(campaign.scenario().tactics, match_of(campaign.world(), battle.engagement), party);
  return plans.at(dice.roll(fmt::format("{}/{}", campaign.dice_month(), lot_for_plan(battle, party)),
                            static_cast<int>(plans.size())) -
                  1);
}

tactics::Plans draw_plans(Turn& turn, const Battle& battle, const field::Match& match) {
  const auto plan_of = [&](Party party) {
    if (battle.plan(party)) return *battle.plan(party);
    return turn.draw(lot_for_plan(battle, party), tactics::good_plans(turn->scenario().tactics, match, party));
  };
  return {plan_of(Party::imperial), plan_of(Party::native)};
}

void decide_by_engine(Turn& turn, BattleId id, tactics::Verdict verdict, std::string_view how) {
  BattleResult result = result_of(by_id(turn->battles, id).engagement, verdict.replay.value().match, verdict);
  decide_battle(
      turn, {id, std::move(result), fmt::format("It was fought {}, in {}.", how, words::counted(verdict.turns, "turn")),
             std::move(verdict.story), std::move(verdict.replay), tactics::engine_edition});
}

void fight_quickly(Turn& turn, BattleId id) {
  const Battle battle = by_id(turn->battles, id);
  const field::Match match = match_of(turn->world(), battle.engagement);
  const tactics::Plans plans = draw_plans(turn, battle, match);
  const int seed = turn.roll(fmt::format("battle/{}/fortune", battle.engagement.box), battle_seed_sides);
  decide_by_engine(turn, id,
                   tactics::quick_battle(turn->scenario().tactics, match, plans, seed, tactics::Telling::with_story),
                   "quickly");
}

}  // namespace despatch::rules
