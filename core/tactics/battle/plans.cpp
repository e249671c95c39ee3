#include <algorithm>
#include <cstdint>

#include "core/model/lookup.hpp"
#include "core/tactics/battle/quick_battle.hpp"
#include "core/tactics/mechanics/forces.hpp"

namespace despatch::tactics {
namespace {

// The style of the troops that count for most. Null for an army of nobody.
const Style* leading_style(const Tactics& tables, const Array& array) {
  const auto leading =
      std::ranges::max_element(array.troops, {}, [&](const Contingent& troops) { return worth_of(tables, troops); });
  return leading == array.troops.end() ? nullptr : &by_id(tables.styles, leading->style);
}

bool suits(const Tactics& tables, const Match& match, Tactic tactic) {
  const bool imperial_walls = match.imperial.works != Cover::open;
  const Style* const natives = leading_style(tables, match.native);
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
BreakOff limit_for(const Tactics& tables, const Match& match, Party party) {
  if (match.array(party).works != Cover::open) return BreakOff::never;
  const std::int64_t own = worth_of(tables, match.array(party));
  const std::int64_t enemy = worth_of(tables, match.array(other(party)));
  if (own * 2 < enemy) return BreakOff::quarter;
  return own < enemy ? BreakOff::half : BreakOff::never;
}

}  // namespace

std::vector<Plan> good_plans(const Tactics& tables, const Match& match, Party party) {
  std::vector<Tactic> choices = tactics_of(party);
  const auto narrow_to = [&](const auto& is_good) {
    if (std::ranges::any_of(choices, is_good)) std::erase_if(choices, [&](Tactic each) { return !is_good(each); });
  };
  if (const Style* const style = leading_style(tables, match.array(party)))
    narrow_to([&](Tactic tactic) { return has(style->favours, tactic) || goes_without_saying(match, *style, tactic); });
  narrow_to([&](Tactic tactic) { return suits(tables, match, tactic); });
  std::vector<Plan> plans;
  plans.reserve(choices.size());
  for (const Tactic tactic : choices) plans.push_back({tactic, limit_for(tables, match, party)});
  return plans;
}

}  // namespace despatch::tactics
