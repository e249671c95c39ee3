#include "core/bots/battle_plans.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/model/matching.hpp"
#include "core/tactics/battle/even_odds.hpp"
#include "core/tactics/battle/quick_battle.hpp"

namespace despatch::bots {
namespace {

constexpr int trials_of_a_plan = 10;
constexpr int hopeless_percent = 2;
constexpr int lots = 10'000;

}  // namespace

Plan chosen_plan(const SeatContext& context, const Engagement& engagement, Party party) {
  const Tactics& tables = context.world.scenario().tactics;
  const tactics::Match match = match_of(context.world, engagement);
  const std::string label = fmt::format("battle/{}/plan", engagement.box.text());
  const Plan usual = context.pick(label, tactics::good_plans(tables, match, party));
  const int chance = tactics::imperial_chance(tables, match);
  if (std::min(chance, 100 - chance) < hopeless_percent) return usual;

  const std::vector<Plan> replies = tactics::good_plans(tables, match, other(party));
  const int first_seed = context.roll(label + "/trials", lots) * trials_of_a_plan;
  // It gives a plan up as soon as that cannot win more often than `to_beat`.
  const auto wins_with = [&](Plan plan, int to_beat) {
    int wins = 0;
    for (int trial = 0; trial < trials_of_a_plan && wins + trials_of_a_plan - trial > to_beat; ++trial) {
      const Plan reply = replies[trial % replies.size()];
      const tactics::Plans plans = party == Party::imperial ? tactics::Plans{plan, reply} : tactics::Plans{reply, plan};
      const Victor victor =
          tactics::quick_battle(tables, match, plans, first_seed + trial, tactics::Telling::result_only).victor;
      // An attacker who only draws has failed.
      wins += winner(victor).value_or(other(match.attacker)) == party ? 1 : 0;
    }
    return wins;
  };
  Plan best = usual;
  int most = wins_with(usual, 0);
  for (const Tactic tactic : tactics_of(party)) {
    if (tactic == usual.tactic) continue;
    if (const int wins = wins_with({tactic, usual.break_off}, most); wins > most) {
      most = wins;
      best.tactic = tactic;
    }
  }
  return best;
}

}  // namespace despatch::bots
