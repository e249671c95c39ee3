#include <algorithm>
#include <cstdint>

#include "core/model/lookup.hpp"
#include "core/tactics/battle/field.hpp"
#include "core/tactics/battle/quick_battle.hpp"

namespace despatch::tactics {
namespace {

std::int64_t worth_of(const Tactics& tactics, const Contingent& troops) {
  return std::int64_t{troops.figures.value} * by_id(tactics.styles, troops.style).worth;
}

std::int64_t worth_of(const Tactics& tactics, const Array& array) {
  std::int64_t sum = 0;
  for (const Contingent& troops : array.troops) sum += worth_of(tactics, troops);
  return sum;
}

// The style of the troops that count for most. Null for an army of nobody.
const Style* leading_style(const Tactics& tactics, const Array& array) {
  const auto leading =
      std::ranges::max_element(array.troops, {}, [&](const Contingent& troops) { return worth_of(tactics, troops); });
  return leading == array.troops.end() ? nullptr : &by_id(tactics.styles, leading->style);
}

bool suits(const Tactics& tactics, const Match& match, Tactic tactic) {
  const bool imperial_walls = match.imperial.works != Cover::open;
  const Style* const natives = leading_style(tactics, match.native);
  switch (tactic) {
    case Tactic::square: return !imperial_walls && !quick::are_riflemen(natives);
    case Tactic::ambush:  // Stalkers who are found cannot get back behind their walls.
      return (match.native.works != Cover::open && !quick::are_stalkers(natives)) ||
             (!imperial_walls && match.ground.rough);
    case Tactic::cover:  // Behind walls it is the same as a line.
    case Tactic::envelop: return !imperial_walls;
    default: return true;
  }
}

// A garrison has nowhere to go. Others save what they can from a fight that is against them.
BreakOff limit_for(const Tactics& tactics, const Match& match, Party party) {
  if (match.array(party).works != Cover::open) return BreakOff::never;
  const std::int64_t own = worth_of(tactics, match.array(party));
  const std::int64_t enemy = worth_of(tactics, match.array(other(party)));
  if (own * 2 < enemy) return BreakOff::quarter;
  return own < enemy ? BreakOff::half : BreakOff::never;
}

}  // namespace

std::vector<Plan> good_plans(const Tactics& tactics, const Match& match, Party party) {
  std::vector<Tactic> choices = tactics_of(party);
  const auto narrow_to = [&](const auto& is_good) {
    if (std::ranges::any_of(choices, is_good)) std::erase_if(choices, [&](Tactic each) { return !is_good(each); });
  };
  if (const Style* const style = leading_style(tactics, match.array(party)))
    narrow_to([&](Tactic tactic) { return has(style->favours, tactic); });
  narrow_to([&](Tactic tactic) { return suits(tactics, match, tactic); });
  std::vector<Plan> plans;
  plans.reserve(choices.size());
  for (const Tactic tactic : choices) plans.push_back({tactic, limit_for(tactics, match, party)});
  return plans;
}

}  // namespace despatch::tactics
