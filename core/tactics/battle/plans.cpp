#include <algorithm>
#include <cstdint>

#include "core/model/lookup.hpp"
#include "core/tactics/battle/quick_battle.hpp"
#include "core/tactics/mechanics/forces.hpp"

namespace despatch::tactics {
namespace {

// The style of the troops that count for most. Null for an army of nobody.
const Style* leading_style(const Tactics& tactics, const Array& array) {
  const auto leading =
      std::ranges::max_element(array.troops, {}, [&](const Contingent& troops) { return worth_of(tactics, troops); });
  return leading == array.troops.end() ? nullptr : &by_id(tactics.styles, leading->style);
}

bool suits(const Tactics& tactics, const Match& match, Tactic tactic) {
  const bool imperial_walls = match.imperial.works != Cover::open;
  const Style* const natives = leading_style(tactics, match.native);
  const bool riflemen = natives != nullptr && are_riflemen(*natives);
  const bool riflemen_behind_walls = riflemen && match.native.works != Cover::open;
  switch (tactic) {
    case Tactic::square: return !imperial_walls && !riflemen;
    case Tactic::ambush: return match.native.works != Cover::open || (!imperial_walls && match.ground.rough);
    case Tactic::night: return match.native.works != Cover::open && match.attacker == Party::imperial;
    case Tactic::cover: return !imperial_walls || riflemen;
    case Tactic::envelop: return !imperial_walls && !riflemen_behind_walls;
    case Tactic::rush: return !riflemen_behind_walls;
    default: return true;
  }
}

// Drilled troops can all march by night, and any garrison can keep to its walls.
bool goes_without_saying(const Match& match, const Style& style, Tactic tactic) {
  return (tactic == Tactic::night && style.drilled) ||
         (tactic == Tactic::skirmish && match.native.works != Cover::open);
}

// A garrison has nowhere to go. Others save what they can from a fight that is against them.
BreakOff limit_for(const Tactics& tactics, const Match& match, Party party) {
  if (match.array(party).works != Cover::open) return BreakOff::never;
  const std::int64_t own = worth_of(tactics, match.array(party));
  const std::int64_t enemy = worth_of(tactics, match.array(other(party)));
  if (own * 2 < enemy) return BreakOff::quarter;
  return own < enemy ? BreakOff::half : BreakOff::never;
}

// Sums over some battles.
struct PlanTally {
  int battles = 0;
  int wins = 0;
  int draws = 0;
  std::int64_t lost = 0;

  void count(const Verdict& verdict, Party party) {
    ++battles;
    wins += verdict.victor == victory_of(party) ? 1 : 0;
    draws += verdict.victor == Victor::draw ? 1 : 0;
    for (const Casualties& each : party == Party::imperial ? verdict.imperial : verdict.native)
      lost += (inflicted(each) + each.captured).value;
  }
};

}  // namespace

std::vector<Plan> good_plans(const Tactics& tactics, const Match& match, Party party) {
  std::vector<Tactic> choices = tactics_of(party);
  const auto narrow_to = [&](const auto& is_good) {
    if (std::ranges::any_of(choices, is_good)) std::erase_if(choices, [&](Tactic each) { return !is_good(each); });
  };
  if (const Style* const style = leading_style(tactics, match.array(party)))
    narrow_to([&](Tactic tactic) { return has(style->favours, tactic) || goes_without_saying(match, *style, tactic); });
  narrow_to([&](Tactic tactic) { return suits(tactics, match, tactic); });
  std::vector<Plan> plans;
  plans.reserve(choices.size());
  for (const Tactic tactic : choices) plans.push_back({tactic, limit_for(tactics, match, party)});
  return plans;
}

std::vector<field::PlanOdds> odds_of_plans(const Tactics& tables, const Match& match, Party party) {
  constexpr int battles_for_a_plan = 120;
  const std::vector<Plan> replies = good_plans(tables, match, other(party));
  std::int64_t figures = 0;
  for (const Contingent& troops : match.array(party).troops) figures += troops.figures.value;
  std::vector<field::PlanOdds> all;
  for (const Tactic tactic : tactics_of(party)) {
    PlanTally tally;
    std::vector<int> wins_against(replies.size());
    for (int run = 0; run < battles_for_a_plan; ++run) {
      const std::size_t reply = run % replies.size();
      Plans plans{{tactic}, {replies[reply].tactic}};
      if (party == Party::native) std::swap(plans.imperial, plans.native);
      const Verdict verdict = quick_battle(tables, match, plans, run, Telling::result_only);
      tally.count(verdict, party);
      wins_against[reply] += verdict.victor == victory_of(party) ? 1 : 0;
    }
    const auto [worst, best] = std::ranges::minmax_element(wins_against);
    all.push_back({tactic, tally.wins * 100 / tally.battles, tally.draws * 100 / tally.battles,
                   static_cast<int>(tally.lost * 100 / std::max<std::int64_t>(1, figures * tally.battles)),
                   replies[best - wins_against.begin()].tactic, replies[worst - wins_against.begin()].tactic});
  }
  return all;
}

}  // namespace despatch::tactics
