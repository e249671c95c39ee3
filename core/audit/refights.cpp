#include "core/audit/refights.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <numeric>
#include <utility>

#include "core/model/matching.hpp"
#include "core/tactics/battle/quick_battle.hpp"

namespace despatch::audit {
namespace {

using Problem = Refights::Problem;

Problem check_edition(int edition) {
  if (edition >= 1 && edition <= tactics::engine_edition) return {};
  return fmt::format("this program has no edition {} of the battle engine", edition);
}

bool is_a_count(std::int64_t count) {
  constexpr int most_of_anything = 10'000'000;
  return count >= 0 && count <= most_of_anything;
}

// The engine trusts its match, so a forged engagement must not reach it.
bool could_have_met(const World& world, const Engagement& met) {
  const Scenario& scenario = world.scenario();
  std::int64_t imperial = 0;
  std::int64_t natives = 0;
  for (const Combatant& unit : met.imperial) {
    if (find_id(scenario.troops, unit.troop) == nullptr || unit.figures <= Figures{}) return false;
    imperial += unit.figures.value;
  }
  for (const auto& [arm, figures] : met.natives) {
    const Figures outside = figures_of(met.natives_outside, arm);
    if (find_id(scenario.arms, arm) == nullptr || figures <= Figures{} || outside < Figures{} || outside > figures)
      return false;
    natives += figures.value;
  }
  const auto is_a_boat = [&](const Combatant& boat) { return world.vessel(boat.troop) != nullptr; };
  return world.has_box(met.box) && find_id(scenario.areas, met.area) != nullptr && imperial > 0 && natives > 0 &&
         std::ranges::all_of(met.gunboats, is_a_boat) &&
         std::ranges::all_of(std::array<std::int64_t, 6>{imperial, natives, met.imperial_guns, met.native_guns,
                                                         met.gunboat_guns, met.outposts},
                             is_a_count);
}

// A regiment may be renamed at any time, and its name changes no battle.
field::Match without_regiments_names(field::Match match) {
  for (field::Contingent& troops : match.imperial.troops) {
    for (field::Regiment& regiment : troops.regiments) regiment.name.clear();
  }
  return match;
}

// A surrender adds to the prisoners, and leaves nobody to carry the wounded off.
bool is_same_toll(const std::vector<Casualties>& fought, Casualties recorded, bool surrender) {
  const Casualties sum = std::accumulate(fought.begin(), fought.end(), Casualties{});
  if (surrender) {
    recorded.captured = sum.captured;
    recorded.carried_off = sum.carried_off;
  }
  return sum == recorded;
}

Problem check_verdict(const tactics::Verdict& verdict, const event::BattleDecided& decided) {
  const BattleResult& result = decided.result;
  Casualties imperial;
  Casualties native;
  for (const auto& [unit, losses] : result.imperial_losses) imperial = imperial + losses;
  for (const auto& [arm, losses] : result.native_losses) native = native + losses;
  const auto surrendered = [&](Party party) { return result.surrender && winner(result.victor) == other(party); };
  if (verdict.victor != result.victor || verdict.surrender != result.surrender ||
      verdict.boats_lost != std::ssize(result.boats_lost) ||
      (!result.surrender && result.guns_taken.value_or(0) > verdict.guns_taken) ||
      !is_same_toll(verdict.imperial, imperial, surrendered(Party::imperial)) ||
      !is_same_toll(verdict.native, native, surrendered(Party::native)))
    return fmt::format("battle {} has another result when it is fought again", decided.battle.value);
  if (verdict.replay == decided.replay) return {};
  return fmt::format("battle {} takes another course when it is fought again", decided.battle.value);
}

tactics::Stride stride_of(const event::RoundFought& fought) {
  if (fought.one_turn) return tactics::Stride::one_turn;
  return fought.to_the_end ? tactics::Stride::to_the_end : tactics::Stride::to_a_decision;
}

}  // namespace

Problem Refights::check_match(const Meeting& meeting, const field::Match& match, Plan imperial, Plan native) {
  if (!world_) world_ = std::make_shared<const World>(*scenario_, *settings_);
  if (!could_have_met(*world_, *meeting.engagement) ||
      without_regiments_names(match) != without_regiments_names(match_of(*world_, *meeting.engagement)))
    return "the armies or the ground are not those of the battle that began";
  if (party_of(imperial.tactic) != Party::imperial || party_of(native.tactic) != Party::native)
    return "a side fights by one of its enemy's plans";
  const auto plan_of = [&](Party party) { return meeting.plan_of(party, tactics::good_plans(*tables_, match, party)); };
  if (imperial == plan_of(Party::imperial) && native == plan_of(Party::native)) return {};
  return "a side fights by a plan that it neither sent nor drew";
}

std::optional<int> Refights::round_of(BattleId battle) const {
  const auto found = online_.find(battle);
  return found == online_.end() ? std::nullopt : std::optional{found->second.round};
}

Problem Refights::begin(const Meeting& meeting, const event::OnlineBattleBegan& began, int seed) {
  Progress& battle = online_[began.battle] = {};
  has_named_an_edition_ = true;
  if (began.edition != tactics::engine_edition) return check_edition(began.edition);
  const field::State& recorded = began.online.now.state;
  const tactics::Plans plans{recorded.imperial.plan, recorded.native.plan};
  if (auto problem = check_match(meeting, recorded.match, plans.imperial, plans.native)) return problem;
  battle.state = tactics::set_up(*tables_, recorded.match, plans, seed);
  battle.is_followed = battle.state == recorded;
  return battle.is_followed ? Problem{} : "the field does not follow from the roll for its ground";
}

Problem Refights::play(const event::RoundFought& fought, int seed) {
  Progress& battle = online_.at(fought.battle);
  const int number = battle.round++;
  const bool was_followed = std::exchange(battle.is_followed, false);
  if (!was_followed || fought.edition != tactics::engine_edition) return check_edition(fought.edition);
  const auto is_illegal = [&](Party party, const field::Orders& orders) {
    return tactics::check_orders(*tables_, tactics::sight_of(*tables_, battle.state, party), orders).has_value();
  };
  if (battle.state.finish || is_illegal(Party::imperial, fought.imperial) || is_illegal(Party::native, fought.native))
    return fmt::format("the orders for round {} could not have been given", number);
  tactics::Round round =
      tactics::play_round(*tables_, battle.state, {fought.imperial, fought.native}, seed, stride_of(fought));
  if (round.state != fought.after.state || round.frames != fought.frames)
    return fmt::format("round {} goes another way when it is fought again", number);
  battle.state = std::move(round.state);
  battle.frames.insert(battle.frames.end(), fought.frames.begin(), fought.frames.end());
  battle.is_followed = true;
  return {};
}

Problem Refights::end_online(const event::BattleDecided& decided) {
  Progress battle = std::move(online_.at(decided.battle));
  online_.erase(decided.battle);
  if (!battle.is_followed) return {};
  if (!battle.state.finish) return fmt::format("battle {} is decided before its end", decided.battle.value);
  ++battles_;
  return check_verdict(tactics::verdict_of(*tables_, battle.state, std::move(battle.frames)), decided);
}

Problem Refights::fight_quickly(const Meeting& meeting, const event::BattleDecided& decided, int seed) {
  if (!decided.edition && !decided.replay) {
    // A server may be upgraded in the middle of a campaign, but never goes back.
    if (has_named_an_edition_)
      return fmt::format("battle {} has no replay, though the battle engine was already in use", decided.battle.value);
    ++battles_on_trust_;
    return {};
  }
  has_named_an_edition_ = true;
  if (decided.edition != tactics::engine_edition) return check_edition(decided.edition.value_or(0));
  if (!decided.replay) return fmt::format("battle {} has no replay", decided.battle.value);
  const tactics::Plans plans{decided.replay->imperial_plan, decided.replay->native_plan};
  if (auto problem = check_match(meeting, decided.replay->match, plans.imperial, plans.native)) return problem;
  ++battles_;
  return check_verdict(
      tactics::quick_battle(*tables_, decided.replay->match, plans, seed, tactics::Telling::with_story), decided);
}

}  // namespace despatch::audit
