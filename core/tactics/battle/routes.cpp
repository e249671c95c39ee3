#include <algorithm>

#include "core/tactics/battle/phases.hpp"

namespace despatch::tactics {
namespace {

constexpr int turns_of_a_plan_shown = 3;

bool is_busy(const field::Body& body, const field::Body& before) {
  return body.at != before.at || body.facing != before.facing || body.formation != before.formation ||
         body.mounted != before.mounted || body.posture == field::Posture::building ||
         body.posture == field::Posture::drawing;
}

}  // namespace

// The side's own bodies are marched for real, while the enemy stands still.
std::vector<field::Route> routes_of(const Tactics& tables, const field::Sight& sight, const field::Orders& orders) {
  if (!sight.party) return {};
  const Party party = *sight.party;
  field::State state = field::imagine(tables, sight);
  field::Fight fight{tables, state, 0};
  field::issue_orders(fight, party, orders);
  const std::vector<field::Body>& bodies = fight.bodies(party);
  std::vector<field::Route> routes;
  std::vector<bool> open;
  for (const field::Body& body : bodies) {
    routes.push_back({.body = body.id, .path = {body.at}, .by_plan = body.order.task == field::Task::plan});
    open.push_back(field::is_fighting(body));
  }
  for (int turn = 1; state.turn < field::nightfall && std::ranges::count(open, true) > 0; ++turn) {
    const std::vector<field::Body> before = bodies;
    ++state.turn;
    field::give_the_word(fight, party);
    field::manoeuvre(fight, party);
    field::charge_home(fight, party);
    for (std::size_t nth = 0; nth < bodies.size(); ++nth) {
      field::Route& route = routes[nth];
      const bool handed_back = !route.by_plan && before[nth].order.task == field::Task::plan;
      open[nth] = open[nth] && !handed_back &&
                  (route.by_plan ? turn <= turns_of_a_plan_shown : is_busy(bodies[nth], before[nth]));
      if (!open[nth] || !is_busy(bodies[nth], before[nth])) continue;
      route.path.resize(turn, route.path.back());
      route.path.push_back(bodies[nth].at);
      route.turns = turn;
      route.end = field::marker_of(fight, bodies[nth]);
    }
  }
  std::erase_if(routes, [](const field::Route& route) { return route.turns == 0; });
  return routes;
}

}  // namespace despatch::tactics
