#include <algorithm>
#include <cstdint>
#include <utility>

#include "core/tactics/battle/fight.hpp"
#include "core/tactics/battle/quick_battle.hpp"

namespace despatch::tactics {
namespace {

constexpr int battles_for_a_pair = 40;

// Sums over the battles of one pair of plans, as one side sees them.
struct PairOfPlans {
  int wins = 0;
  int draws = 0;
  int defeats = 0;
  std::int64_t lost = 0;
};

// A side's plans are all tried on the same ground and dice, so that they can be compared.
PairOfPlans fought_between(const Tactics& tables, const Match& match, Tactic own, Tactic enemy) {
  const Party party = party_of(own);
  const Plans plans{{std::min(own, enemy)}, {std::max(own, enemy)}};
  const int first = static_cast<int>(enemy) * battles_for_a_pair;
  PairOfPlans pair;
  for (int run = first; run < first + battles_for_a_pair; ++run) {
    const Verdict verdict = quick_battle(tables, match, plans, run, Telling::result_only);
    if (verdict.victor == Victor::draw) {
      ++pair.draws;
    } else {
      ++(verdict.victor == victory_of(party) ? pair.wins : pair.defeats);
    }
    for (const Casualties& each : party == Party::imperial ? verdict.imperial : verdict.native)
      pair.lost += (inflicted(each) + each.captured).value;
  }
  return pair;
}

}  // namespace

// The enemy is taken to choose each plan the more often, the more battles it wins him.
std::vector<field::PlanOdds> odds_of_plans(const Tactics& tables, const Match& match, Party party) {
  const std::vector<Tactic> own = tactics_of(party);
  const std::vector<Tactic> replies = tactics_of(other(party));
  std::vector<std::vector<PairOfPlans>> rows(own.size());
  std::vector<std::int64_t> weights(replies.size(), 1);
  for (std::size_t row = 0; row < own.size(); ++row) {
    for (std::size_t reply = 0; reply < replies.size(); ++reply)
      weights[reply] += rows[row].emplace_back(fought_between(tables, match, own[row], replies[reply])).defeats;
  }
  std::int64_t battles = 0;
  for (std::int64_t& weight : weights) battles += (weight *= weight) * battles_for_a_pair;
  std::vector<field::PlanOdds> all;
  for (std::size_t row = 0; row < own.size(); ++row) {
    const auto percent = [&](auto PairOfPlans::* sum, std::int64_t out_of) {
      std::int64_t weighed = 0;
      for (std::size_t reply = 0; reply < replies.size(); ++reply) weighed += rows[row][reply].*sum * weights[reply];
      return static_cast<int>(weighed * 100 / (battles * std::max<std::int64_t>(1, out_of)));
    };
    const auto [worst, best] = std::ranges::minmax_element(rows[row], {}, &PairOfPlans::wins);
    // So few battles can show nothing to be certain.
    const int wins = std::clamp(percent(&PairOfPlans::wins, 1), 1, 99);
    all.push_back({own[row], wins, std::min(100 - wins, percent(&PairOfPlans::draws, 1)),
                   percent(&PairOfPlans::lost, field::figures_in(match.array(party)).value),
                   replies[best - rows[row].begin()], replies[worst - rows[row].begin()]});
  }
  return all;
}

}  // namespace despatch::tactics
