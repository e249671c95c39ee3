#include "core/tactics/battle/guesswork.hpp"

#include <algorithm>

#include "core/tactics/battle/phases.hpp"
#include "core/tactics/battle/quick_battle.hpp"

namespace despatch::field {
namespace {

template <class Test>
bool shows(const Host& host, Test&& test) {
  return std::ranges::any_of(host.bodies, [&](const Body& body) { return holds_ground(body) && test(body); });
}

bool is_in(const Host& host, Formation formation) {
  return shows(host, [&](const Body& body) { return body.formation == formation; });
}

bool is_within_reach(const Host& own, const Host& enemy, int range) {
  return shows(own, [&](const Body& body) {
    return shows(enemy, [&](const Body& foe) { return is_in_range(body, foe, range); });
  });
}

std::vector<Tactic> imperial_plans_behind(const Sight& sight, const Host& seen) {
  if (sight.dark && sight.own->plan.tactic != Tactic::ambush) return {Tactic::night};
  if (is_in(seen, Formation::square)) return {Tactic::square};
  if (is_in(seen, Formation::skirmish) ||
      shows(seen, [](const Body& body) { return body.posture == Posture::building || body.breastwork; }))
    return {Tactic::cover};
  if (sight.turn == 0 || seen.bodies.empty()) return {Tactic::line, Tactic::cover};
  return {Tactic::line};
}

std::vector<Tactic> native_plans_behind(const Sight& sight, const Host& seen) {
  if (seen.bodies.empty() && sight.native_lost == Figures{}) return {Tactic::ambush};
  if (is_in(seen, Formation::skirmish)) return {Tactic::skirmish};
  if (sight.match.native.works != Cover::open &&
      !shows(seen, [](const Body& body) { return body.posture != Posture::standing; }))
    return {Tactic::rush};
  if (sight.turn == 0) return {Tactic::rush, Tactic::envelop};
  const Point ours = sight.layout.imperial_zone.centre;
  const bool wide = shows(seen, [&](const Body& body) {
    return body.posture == Posture::advancing && angle_between(body.facing, bearing(body.at, ours)) > 45;
  });
  return {wide && sight.pause != Pause::charge_coming && sight.native_lost * 10 < figures_in(sight.match.native)
              ? Tactic::envelop
              : Tactic::rush};
}

std::vector<Tactic> plans_behind(const Tactics& tables, const Sight& sight, const Host& seen, Party enemy) {
  if (sight.round > 0)
    return enemy == Party::imperial ? imperial_plans_behind(sight, seen) : native_plans_behind(sight, seen);
  std::vector<Tactic> all;
  for (const Plan plan : tactics::good_plans(tables, sight.match, enemy)) all.push_back(plan.tactic);
  return all;
}

// The figures that are neither seen nor lost are supposed to stand where such an army would have deployed them.
void add_the_unseen(const Tactics& tables, const Sight& sight, State& state, Party enemy) {
  Host& host = state.host(enemy);
  Figures unseen = losses_of(state, enemy) - (enemy == Party::imperial ? sight.imperial_lost : sight.native_lost);
  if (unseen <= Figures{}) return;
  std::vector<Body> seen = std::move(host.bodies);
  Fight fight{tables, state, 0};
  deploy(fight, enemy, usual_deployment(fight, enemy));
  for (std::size_t nth = 0; nth < std::max(seen.size(), host.bodies.size()); ++nth) {
    if (nth == host.bodies.size()) {
      host.bodies.push_back(std::move(seen[nth]));
    } else if (nth < seen.size() && seen[nth].posture != Posture::gone) {
      host.bodies[nth] = std::move(seen[nth]);
    } else {
      Body& body = host.bodies[nth];
      take_figures(fight, body, body.figures - std::min(body.figures, unseen), &Toll::fallen, 0);
      unseen -= body.mustered = body.figures;
      if (body.figures == Figures{} && !body.flotilla) body.posture = Posture::gone;
    }
  }
  const bool stealthy = host.plan.tactic == Tactic::ambush || host.plan.tactic == Tactic::night;
  if (stealthy && sight.round > 0 && std::ranges::none_of(host.bodies, &Body::seen))
    host.unseen_beyond = firefight_range;
}

}  // namespace

std::vector<State> guesses_at(const Tactics& tables, const Sight& sight) {
  const Party enemy = other(sight.party.value_or(Party::imperial));
  State seen = imagine(tables, sight);
  // A reason to pause that has come, or been overtaken, does not come again.
  for (const Pause pause : {Pause::sighted, Pause::in_range, Pause::charge_coming}) {
    if ((sight.pause == Pause::lull ? Pause::sighted : sight.pause) >= pause && !seen.host(enemy).bodies.empty())
      seen.pauses.push_back(pause);
  }
  std::vector<State> guesses;
  for (const Tactic tactic : plans_behind(tables, sight, seen.host(enemy), enemy)) {
    State& guess = guesses.emplace_back(seen);
    guess.host(enemy).plan = {tactic};
    add_the_unseen(tables, sight, guess, enemy);
    // He who is stealing up cannot count on it until he is past the range at which he would have been found out.
    Host& own = guess.host(other(enemy));
    if (own.unseen_beyond && !sight.dark && !is_within_reach(own, guess.host(enemy), found_out_at))
      own.unseen_beyond = found_out_at;
    if (sight.round > 0) look_about(Fight{tables, guess, 0});
  }
  return guesses;
}

}  // namespace despatch::field
