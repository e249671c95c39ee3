#include <algorithm>

#include "core/model/lookup.hpp"
#include "core/tactics/battle/phases.hpp"
#include "core/tactics/battle/quick_battle.hpp"
#include "core/tactics/mechanics/morale.hpp"

namespace despatch::field {
namespace {

// Drawn by each contingent's worth, so that no one figure more or less changes how an army behaves.
int draw_habits(const Fight& fight, Party party) {
  const std::vector<Contingent>& troops = fight.state().match.array(party).troops;
  const auto weight = [&](std::size_t kind) {
    return std::int64_t{troops[kind].figures.value} * std::max(1, fight.kinds(party)[kind].style->worth);
  };
  std::int64_t all = 0;
  for (std::size_t kind = 0; kind < troops.size(); ++kind) all += weight(kind);
  std::int64_t lot = all * (fight.roll(1000, Purpose::habits, first_body_of(party)) - 1) / 1000;
  for (std::size_t kind = 0; kind < troops.size(); ++kind) {
    lot -= weight(kind);
    if (lot < 0) return static_cast<int>(kind);
  }
  return 0;
}

// Without bodies, which round 0 forms.
State empty_field(const Tactics& tables, const Match& match, const tactics::Plans& plans, std::uint64_t seed) {
  State state{.match = match,
              .layout = lay_out(match, BattleDice{seed}),
              .imperial = {.plan = plans.imperial, .tolls = std::vector<Toll>(match.imperial.troops.size())},
              .native = {.plan = plans.native, .tolls = std::vector<Toll>(match.native.troops.size())}};
  const Fight fight{tables, state, seed};
  for (const Party party : both_parties) state.host(party).habits = draw_habits(fight, party);
  return state;
}

void play_turn(Fight& fight, const tactics::RoundOrders& orders) {
  State& state = fight.state();
  ++state.turn;
  fight.open_frame();
  // The attacker's charges come first, so of two bodies that charge each other the defender's receives.
  const std::array in_order{state.match.attacker, other(state.match.attacker)};
  for (const Party party : in_order) give_the_word(fight, party);
  for (const Party party : in_order) manoeuvre(fight, party);
  for (const Party party : in_order) charge_home(fight, party);
  look_about(fight);
  shoot(fight);
  test_under_fire(fight);
  fight_hand_to_hand(fight);
  test_after_melee(fight);
  judge(fight, orders);
  fight.close_frame();
}

template <class Test>
bool any_pair(const Fight& fight, Test&& test) {
  return std::ranges::any_of(fight.state().imperial.bodies, [&](const Body& one) {
    return holds_ground(one) && one.seen && std::ranges::any_of(fight.state().native.bodies, [&](const Body& another) {
             return holds_ground(another) && another.seen && test(one, another);
           });
  });
}

int bodies_broken(const State& state) {
  const auto broken = [](const Host& host) {
    return std::ssize(host.bodies) - std::ranges::count_if(host.bodies, is_fighting);
  };
  return static_cast<int>(broken(state.imperial) + broken(state.native));
}

// The weightiest reason to stop. Only a body's breaking and a lull can stop more than one round.
std::optional<Pause> reason_to_pause(const Fight& fight, int broken_before, int turns_played) {
  const State& state = fight.state();
  const auto is_new = [&](Pause pause) { return !has(state.pauses, pause); };
  const auto wavers = [&](Party party) {
    return tactics::must_test_morale(figures_in(state.match.array(party)), losses_of(state, party));
  };
  const auto could_charge = [&](const Body& one, const Body& another) {
    return one.posture == Posture::advancing && one.formation != Formation::skirmish &&
           is_in_range(one, another, stride_of(fight, one, Pace::charge));
  };
  const auto could_fire = [&](const Body& one, const Body& another) {
    return is_in_range(one, another, std::max(fight.traits(one).range, fight.traits(another).range));
  };
  const auto shows = [&](Party party) { return std::ranges::any_of(fight.bodies(party), &Body::seen); };
  if (is_new(Pause::army_wavers) && std::ranges::any_of(both_parties, wavers)) return Pause::army_wavers;
  if (bodies_broken(state) > broken_before) return Pause::body_broke;
  if (is_new(Pause::charge_coming) && any_pair(fight, [&](const Body& one, const Body& another) {
        return could_charge(one, another) || could_charge(another, one);
      }))
    return Pause::charge_coming;
  if (is_new(Pause::charge_coming) && is_new(Pause::in_range) && any_pair(fight, could_fire)) return Pause::in_range;
  if (state.pauses.empty() && std::ranges::all_of(both_parties, shows)) return Pause::sighted;
  // An ambush or a night attack could otherwise end the battle on the deployment's orders.
  const int lull = state.round == 1 ? 1 : longest_lull;
  return turns_played >= lull ? std::optional{Pause::lull} : std::nullopt;
}

}  // namespace

void play_turns(Fight& fight, const tactics::RoundOrders& orders, tactics::Stride stride) {
  State& state = fight.state();
  const int broken_before = bodies_broken(state);
  const int began = state.turn;
  const bool deploying = state.round++ == 0;
  if (deploying) {
    begin_stealth(fight);
    fight.open_frame();
    look_about(fight);
    judge(fight, orders);
    fight.close_frame();
  } else if (orders.imperial.surrender || orders.native.surrender) {
    judge(fight, orders);
  }
  while (!state.finish) {
    // By post there is nothing to decide until the enemy has shown what he means to do.
    if (stride != tactics::Stride::to_the_end &&
        (state.turn > began || (deploying && stride == tactics::Stride::one_turn))) {
      const std::optional<Pause> pause = reason_to_pause(fight, broken_before, state.turn - began);
      if (pause && pause != Pause::lull) state.pauses.push_back(*pause);
      state.pause = pause.value_or(Pause::lull);
      if (pause || stride == tactics::Stride::one_turn) return;
    }
    play_turn(fight, orders);
  }
}

}  // namespace despatch::field

namespace despatch::tactics {
namespace {

void issue_and_play(field::Fight& fight, const RoundOrders& orders, Stride stride) {
  field::issue_orders(fight, Party::imperial, orders.imperial);
  field::issue_orders(fight, Party::native, orders.native);
  field::play_turns(fight, orders, stride);
}

}  // namespace

field::State set_up(const Tactics& tables, const Match& match, const Plans& plans, std::uint64_t seed) {
  field::State state = field::empty_field(tables, match, plans, seed);
  field::Fight fight{tables, state, seed};
  for (const Party party : field::both_parties) field::issue_orders(fight, party, {});
  return state;
}

Round play_round(const Tactics& tables, field::State state, const RoundOrders& orders, std::uint64_t seed,
                 Stride stride) {
  Round round{std::move(state)};
  field::Fight fight{tables, round.state, seed};
  fight.record_in(round.frames);
  issue_and_play(fight, orders, stride);
  return round;
}

Verdict quick_battle(const Tactics& tables, const Match& match, const Plans& plans, std::uint64_t seed,
                     Telling telling) {
  field::State state = field::empty_field(tables, match, plans, seed);
  field::Fight fight{tables, state, seed};
  std::vector<field::Frame> frames;
  if (telling == Telling::with_story) fight.record_in(frames);
  issue_and_play(fight, {}, Stride::to_the_end);
  return verdict_of(tables, state, std::move(frames));
}

}  // namespace despatch::tactics
