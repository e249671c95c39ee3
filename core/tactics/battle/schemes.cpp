#include "core/tactics/battle/schemes.hpp"

#include <algorithm>

#include "core/model/lookup.hpp"
#include "core/tactics/battle/phases.hpp"

namespace despatch::field {
namespace {

class Staff {
 public:
  Staff(const Fight& fight, Party party) : fight_(&fight), party_(party), plan_(fight.host(party).plan) {}

  std::vector<Orders> schemes() && {
    for_every_body(plan_.tactic, {});
    const bool deploying = fight_->state().round == 0;
    for (const Tactic tactic : tactics_of(party_)) {
      // Nobody can steal up once the day has begun.
      if (deploying || tactic != Tactic::ambush) for_every_body(tactic, {});
    }
    if (deploying) {
      deployments();
    } else {
      standing_fights();
      attacks();
    }
    return std::move(schemes_);
  }

 private:
  void add(Orders orders) {
    if (!has(schemes_, orders)) schemes_.push_back(std::move(orders));
  }

  // Each body is given as much of the order as is open to it, and otherwise follows the plan.
  template <class Adapt>
  void for_every_body(Tactic tactic, const BodyOrder& pattern, Adapt&& adapt) {
    Orders orders{.plan = Plan{tactic, plan_.break_off}};
    for (const Body& body : fight_->bodies(party_)) {
      if (!is_fighting(body)) continue;
      BodyOrder order = pattern;
      order.body = body.id;
      adapt(body, order);
      if (!holds_ground(body) || !has(tasks_open_to(*fight_, body), order.task)) order = {body.id};
      if (order.formation && !has(formations_open_to(*fight_, body), *order.formation)) order.formation.reset();
      if (order != body.order) orders.bodies.push_back(order);
    }
    add(std::move(orders));
  }

  void for_every_body(Tactic tactic, const BodyOrder& pattern) {
    for_every_body(tactic, pattern, [](const Body& /*body*/, BodyOrder& /*order*/) {});
  }

  [[nodiscard]] Tactic plain_plan() const { return party_ == Party::imperial ? Tactic::line : Tactic::rush; }

  // In the last round by post, an order that never ends would stand to the end.
  [[nodiscard]] bool may_wait() const { return fight_->state().round != tactics::rounds_by_post; }

  void deployments() {
    const Patch& zone = fight_->layout().zone(party_);
    if (works_of(fight_->layout(), party_) != nullptr) return;
    for (const int shift : {-1, 1}) {
      std::vector<Placement> placements = usual_deployment(*fight_, party_);
      for (Placement& placement : placements)
        placement.at = placement.at + ahead(forward_for(party_), shift * zone.half_depth);
      for (const Tactic tactic : tactics_of(party_))
        add({.plan = Plan{tactic, plan_.break_off}, .deployment = placements});
    }
  }

  void standing_fights() {
    for_every_body(plan_.tactic, {.formation = Formation::skirmish});
    if (party_ == Party::imperial) {
      for_every_body(plan_.tactic, {.fire = Firing::at_will});
      for_every_body(plan_.tactic, {.fire = Firing::rapid});
    }
    if (!may_wait()) return;
    for_every_body(plan_.tactic, {.task = Task::hold});
    for_every_body(plan_.tactic, {.task = Task::fall_back});
    for_every_body(plain_plan(), {.task = Task::build});
  }

  // The ends of the enemy's line are where he is weakest.
  void attacks() {
    const Body* west = nullptr;
    const Body* east = nullptr;
    for (const Body& enemy : fight_->bodies(other(party_))) {
      if (!holds_ground(enemy)) continue;
      if (west == nullptr || enemy.at.x < west->at.x) west = &enemy;
      if (east == nullptr || enemy.at.x > east->at.x) east = &enemy;
    }
    if (west == nullptr) return;
    for (const Body* const end : {west, east}) {
      for_every_body(plain_plan(), {.task = Task::charge, .target = end->id});
      for_every_body(plan_.tactic, {.target = end->id});
    }
  }

  const Fight* fight_;
  Party party_;
  Plan plan_;
  std::vector<Orders> schemes_;
};

}  // namespace

std::vector<Orders> schemes_for(const Tactics& tables, const Sight& sight) {
  State state = imagine(tables, sight);
  const Fight fight{tables, state, 0};
  return Staff{fight, sight.party.value_or(Party::imperial)}.schemes();
}

}  // namespace despatch::field
