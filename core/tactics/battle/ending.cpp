#include <fmt/format.h>

#include <algorithm>

#include "core/tactics/battle/phases.hpp"
#include "core/tactics/battle/story.hpp"
#include "core/tactics/mechanics/casualties.hpp"
#include "core/tactics/mechanics/morale.hpp"
#include "core/text/phrases.hpp"

namespace despatch::field {
namespace {

template <class Test>
Figures figures_where(const Host& host, Test&& test) {
  Figures sum;
  for (const Body& body : host.bodies) sum += test(body) ? body.figures : Figures{};
  return sum;
}

Figures survivors_of(const Host& host) {
  return figures_where(host, [](const Body& /*body*/) { return true; });
}

bool is_taken(const Body& body) { return body.posture == Posture::captured; }

// §11.4.
bool keeps_its_nerve(const Fight& fight, Party party) {
  const Match& match = fight.state().match;
  const Array& array = match.array(party);
  const Figures mustered = figures_in(array);
  const Figures lost = losses_of(fight.state(), party);
  if (!tactics::must_test_morale(mustered, lost)) return true;
  if (lost == mustered) return false;
  std::int64_t sum = 0;
  for (std::size_t kind = 0; const Contingent& troops : array.troops)
    sum += std::int64_t{troops.figures.value} * fight.kinds(party)[kind++].style->morale;
  const BodyId army = first_body_of(party);
  const tactics::Factor factor = tactics::army_morale_factor(
      fight.tables(), fight.whole(sum * 100 / mustered.value, Purpose::army_steadiness, army), mustered, lost,
      array.works != Cover::open && match.attacker != party);
  const int dice = fight.roll_d6s(2, Purpose::army_morale, army);
  const bool holds = tactics::army_holds(fight.tables(), dice + factor.total());
  if (fight.is_recording()) {
    fight.tell(holds ? Deed::army_holds : Deed::army_fails, fight.body(army), nullptr, {},
               fmt::format("{} of {} figures have fallen or run. Two dice throw {}, with {:+} ({}). They hold on {}.",
                           lost.value, mustered.value, dice, factor.total(), terms_of(factor),
                           fight.tables().army_morale.holds_on));
  }
  return holds;
}

// Or a defender could hide in a corner until nightfall, and call it a draw.
bool has_slipped_away(const Fight& fight, Party party) {
  if (fight.turn() < nightfall || fight.state().match.attacker == party) return false;
  const auto is_on_its_ground = [&](const Body& enemy) {
    return holds_ground(enemy) && contains(fight.layout().zone(party), enemy.at);
  };
  return std::ranges::none_of(fight.bodies(party), [](const Body& body) { return holds_ground(body) && body.seen; }) &&
         std::ranges::any_of(fight.bodies(other(party)), is_on_its_ground);
}

// So does an army whose only troops still in the fight have taken to the boats.
bool breaks_off(const Fight& fight, Party party, bool ordered) {
  const Host& host = fight.host(party);
  const Figures mustered = figures_in(fight.state().match.array(party));
  const Figures lost = losses_of(fight.state(), party);
  if (lost == mustered) return false;
  const BreakOff limit = host.plan.break_off;
  const bool wants_to = ordered ||
                        (limit != BreakOff::never && lost * (limit == BreakOff::quarter ? 4 : 2) >= mustered) ||
                        std::ranges::none_of(host.bodies, holds_ground) || has_slipped_away(fight, party);
  return wants_to && std::ranges::none_of(
                         host.bodies, [&](const Body& body) { return is_fighting(body) && is_cornered(fight, body); });
}

// No plan breaks off before it has lost a quarter. An army that goes sooner loses half of what it is short of that, so
// that a battle fought online is no way to escape unhurt.
void leave_stragglers(const Fight& fight, Party party) {
  const std::int64_t mustered = figures_in(fight.state().match.array(party)).value;
  const std::int64_t quarters_short = mustered - (std::int64_t{4} * losses_of(fight.state(), party).value);
  if (quarters_short <= 0) return;
  Figures all;
  for (Body& body : fight.bodies(party)) {
    if (!holds_ground(body)) continue;
    const Figures stragglers{
        fight.whole(quarters_short * body.figures.value * 100 / (8 * mustered), Purpose::scatter, body.id, 1)};
    take_figures(fight, body, stragglers, &Toll::scattered, 2);
    if (body.figures == Figures{}) body.posture = Posture::gone;
    all += stragglers;
  }
  if (all == Figures{}) return;
  fight.tell(Deed::army_fails, fight.body(first_body_of(party)), nullptr, {},
             fmt::format("They go before they have lost a quarter, and the retreat costs them {}.",
                         words::counted(all.value, "figure")));
}

// The cornered are taken, and those in melee are cut down as they go. If most are taken, all surrender.
Exit quit_the_field(const Fight& fight, Party party, Exit exit) {
  Host& host = fight.host(party);
  leave_stragglers(fight, party);
  for (Body& body : host.bodies) {
    if (holds_ground(body) && is_cornered(fight, body)) {
      body.posture = Posture::captured;
    } else if (body.posture == Posture::in_melee) {
      pursue(fight, body);
      body.posture = body.figures == Figures{} ? Posture::gone : Posture::fleeing;
    }
  }
  fight.state().contacts.clear();
  if (survivors_of(host) == Figures{}) return Exit::destroyed;
  return exit == Exit::morale_failed && figures_where(host, is_taken) * 2 > survivors_of(host) ? Exit::surrendered
                                                                                               : exit;
}

std::optional<Finish> finish_of(const Fight& fight, const tactics::RoundOrders& orders) {
  const auto lives = [&](Party party) { return survivors_of(fight.host(party)) > Figures{}; };
  if (const auto victor = tactics::victor_by_morale(lives(Party::imperial), lives(Party::native)))
    return Finish{*victor, Exit::destroyed};
  if (const auto victor = tactics::victor_by_morale(!orders.imperial.surrender, !orders.native.surrender))
    return Finish{*victor, victor == Victor::draw ? Exit::broke_off : Exit::surrendered};
  if (fight.turn() == 0) return {};
  const bool imperial_leaves = breaks_off(fight, Party::imperial, orders.imperial.withdraw);
  const bool native_leaves = breaks_off(fight, Party::native, orders.native.withdraw);
  const bool imperial_holds = !imperial_leaves && keeps_its_nerve(fight, Party::imperial);
  const bool native_holds = !native_leaves && keeps_its_nerve(fight, Party::native);
  const auto victor = tactics::victor_by_morale(imperial_holds, native_holds);
  if (!victor) return fight.turn() < nightfall ? std::nullopt : std::optional{Finish{}};
  const auto won = winner(*victor);
  if (!won) return Finish{Victor::draw, Exit::broke_off};
  const bool by_choice = *won == Party::native ? imperial_leaves : native_leaves;
  return Finish{*victor, quit_the_field(fight, other(*won), by_choice ? Exit::broke_off : Exit::morale_failed)};
}

// A beaten army's steady men carry off a wounded man each, and those who run take half as many.
std::vector<Casualties> casualties_in(const Tactics& tables, const State& state, Party party, const Finish& finish) {
  const Host& host = state.host(party);
  const bool beaten = winner(finish.victor) == other(party);
  std::vector<Casualties> counts;
  counts.reserve(host.tolls.size());
  for (std::size_t kind = 0; const Toll& toll : host.tolls) {
    Casualties& count = counts.emplace_back(tactics::killed_and_wounded(tables, toll.fallen));
    count.routed = toll.scattered;
    Figures half_bearers;
    for (const Body& body : host.bodies) {
      if (!beaten || finish.exit == Exit::surrendered) break;
      if (is_taken(body)) {
        count.captured += body.ranks[kind];
      } else {
        half_bearers += body.ranks[kind] * (is_fighting(body) ? 2 : 1);
      }
    }
    count.carried_off = std::min(count.wounded, Figures{half_bearers.value / 2});
    ++kind;
  }
  return counts;
}

// A body that breaks leaves its guns.
int guns_left_by(const Host& host, Exit exit) {
  int guns = 0;
  for (const Body& body : host.bodies) {
    if (!body.flotilla && (!is_fighting(body) || exit == Exit::surrendered))
      guns += body.guns + (body.machine_gun ? 1 : 0);
  }
  return guns;
}

}  // namespace

void judge(const Fight& fight, const tactics::RoundOrders& orders) { fight.state().finish = finish_of(fight, orders); }

}  // namespace despatch::field

namespace despatch::tactics {

Verdict verdict_of(const Tactics& tables, const field::State& state, std::vector<field::Frame> frames) {
  const field::Finish finish = state.finish.value_or(field::Finish{});
  Verdict verdict{.victor = finish.victor,
                  .surrender = finish.exit == field::Exit::surrendered,
                  .imperial = field::casualties_in(tables, state, Party::imperial, finish),
                  .native = field::casualties_in(tables, state, Party::native, finish),
                  .boats_lost = std::min(state.imperial.boats_lost, state.match.imperial.boats),
                  .turns = state.turn};
  if (const auto won = winner(finish.victor))
    verdict.guns_taken = field::guns_left_by(state.host(other(*won)), finish.exit);
  if (frames.empty()) return verdict;
  verdict.replay = {state.match, state.layout, state.imperial.plan, state.native.plan, std::move(frames), finish};
  verdict.story = story_of(*verdict.replay, verdict);
  return verdict;
}

}  // namespace despatch::tactics
