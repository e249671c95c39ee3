#include "core/tactics/battle/schemes.hpp"

#include <algorithm>

#include "core/model/lookup.hpp"
#include "core/tactics/battle/dispositions.hpp"
#include "core/tactics/battle/phases.hpp"

namespace despatch::field {
namespace {

class Staff {
 public:
  Staff(Fight& fight, Party party, tactics::Stride stride)
      : fight_(&fight), party_(party), stride_(stride), plan_(fight.host(party).plan) {}

  std::vector<Orders> schemes() && {
    if (fight_->state().round == 0) {
      issue_orders(*fight_, other(party_), {});
      for (const Disposition& disposition : dispositions_for(*fight_, party_)) deploy_in(disposition);
      return std::move(schemes_);
    }
    find_the_ends();
    // An attacker who has waited in vain for an ambush must go and take the ground, or the day ends in a draw.
    if (!is_defending() && ends_.empty() && fight_->turn() > longest_night) {
      for_every_body(plain_plan(), {});
      return std::move(schemes_);
    }
    carry_on();
    // Nobody can steal up once the day has begun, but the night plan is also a plain assault.
    for (const Tactic tactic : tactics_of(party_)) {
      const bool too_late = tactic == Tactic::ambush || (tactic == Tactic::envelop && !is_early());
      if (!too_late && (tactic != Tactic::night || faces_riflemen())) for_every_body(tactic, {});
    }
    if (party_ == Party::imperial || are_riflemen(party_)) firefights();
    if (party_ == Party::native) rushes();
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
      // The staff never think of the boats, so they do not call back a body that is making for them.
      if (!is_fighting(body) || body.order.task == Task::embark) continue;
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
  [[nodiscard]] bool may_wait() const { return stride_ != tactics::Stride::to_the_end; }

  [[nodiscard]] bool is_early() const {
    const Pause pause = fight_->state().pause;
    return (pause <= Pause::in_range || (pause == Pause::lull && fight_->turn() < turns_to_work_round)) && may_wait();
  }
  [[nodiscard]] bool is_defending() const { return fight_->state().match.attacker != party_; }
  [[nodiscard]] bool has_works() const { return works_of(fight_->layout(), party_) != nullptr; }
  [[nodiscard]] bool faces_riflemen() const { return are_riflemen(other(party_)); }
  [[nodiscard]] bool faces_skirmishers() const {
    return party_ == Party::imperial && !ends_.empty() && ends_.front()->formation == Formation::skirmish;
  }
  [[nodiscard]] bool are_riflemen(Party party) const { return fight_->are_riflemen(party); }

  void deploy_in(const Disposition& disposition) {
    Orders orders{.plan = Plan{disposition.tactic, plan_.break_off},
                  .deployment = placements_in(*fight_, party_, disposition)};
    std::vector<Placement> unformed = orders.deployment;
    for (Placement& placement : unformed) placement.formation.reset();
    deploy(*fight_, party_, unformed);
    for (std::size_t nth = 0; Placement & placement : orders.deployment) {
      const Body& body = fight_->bodies(party_)[nth++];
      if (body.mounted) placement.formation.reset();
      const BodyOrder order{.body = body.id, .formation = placement.formation, .fire = disposition.fire};
      if (order != body.order) orders.bodies.push_back(order);
    }
    add(std::move(orders));
  }

  // The first scheme, which he needs a reason to give up.
  void carry_on() {
    for_every_body(plan_.tactic, {}, [](const Body& body, BodyOrder& order) {
      order.formation = body.order.formation;
      order.fire = body.order.fire;
    });
  }

  // They are where the enemy is weakest.
  void find_the_ends() {
    for (const Body& enemy : fight_->bodies(other(party_))) {
      if (!holds_ground(enemy)) continue;
      if (ends_.empty()) ends_ = {&enemy, &enemy};
      if (enemy.at.x < ends_.front()->at.x) ends_.front() = &enemy;
      if (enemy.at.x > ends_.back()->at.x) ends_.back() = &enemy;
    }
  }

  void firefights() {
    if (party_ == Party::imperial) {
      for_every_body(plan_.tactic, {.fire = Firing::rapid}, [&](const Body& body, BodyOrder& order) {
        if (body.rounds.held * 2 < fight_->traits(body).rounds && body.posture != Posture::in_melee)
          order = {body.id, Task::draw_ammunition};
      });
    }
    if (faces_riflemen() || faces_skirmishers()) for_every_body(plan_.tactic, {.formation = Formation::skirmish});
    if (faces_riflemen()) {
      for (const Body* const end : ends_) for_every_body(plan_.tactic, {.target = end->id});
    }
    if (!may_wait()) return;
    if (!is_defending() || party_ == Party::native) for_every_body(plan_.tactic, {.task = Task::hold});
    if (!is_early()) return;
    if (faces_riflemen()) {
      for_every_body(plan_.tactic, {.task = Task::build});
      stand_off();
      return;
    }
    if (!has_works()) for_every_body(plain_plan(), {.task = Task::fall_back});
    if (party_ == Party::imperial)
      for_every_body(Tactic::square, {.task = Task::build, .formation = Formation::square});
  }

  // Men in cover have the best of a firefight at long range.
  void stand_off() {
    const Tactic tactic = party_ == Party::native ? Tactic::skirmish : Tactic::cover;
    for_every_body(tactic, {.formation = Formation::skirmish}, [&](const Body& body, BodyOrder& order) {
      const Body* const foe = nearest_enemy(*fight_, body);
      if (foe == nullptr) return;
      order.task = Task::go;
      order.to = nearest_in(dry_land(fight_->layout()),
                            foe->at + ahead(bearing(foe->at, body.at), fight_->traits(body).range));
      if (is_in_range(body, *foe, fight_->traits(body).range)) order.to = body.at;
    });
  }

  void rushes() {
    if (!are_riflemen(party_)) {
      for (const Body* const end : ends_) for_every_body(Tactic::rush, {.task = Task::charge, .target = end->id});
    }
    if (!is_early()) return;
    if (has_works() && is_defending()) return for_every_body(plan_.tactic, {.task = Task::build});
    if (ends_.empty()) return;
    // Riflemen do best right in line with the enemy's front, where only his end body can answer them.
    const int side = are_riflemen(party_) ? 90 : round_the_flank;
    gather(*ends_.front(), 360 - side);
    gather(*ends_.back(), side);
  }

  // The natives gather just out of range, on that bearing from one of the enemy's bodies, to go in all together.
  void gather(const Body& enemy, int side) {
    const Point middle = enemy.at + ahead(side, fight_->traits(enemy).range + touching + inches(1));
    const std::vector<Body>& own = fight_->bodies(party_);
    const auto count = static_cast<int>(std::ranges::count_if(own, holds_ground));
    for_every_body(are_riflemen(party_) ? Tactic::skirmish : Tactic::rush, {.task = Task::go},
                   [&](const Body& body, BodyOrder& order) {
                     const auto to_its_west = static_cast<int>(std::ranges::count_if(own, [&](const Body& each) {
                       return holds_ground(each) && std::pair{each.at.x, each.id} < std::pair{body.at.x, body.id};
                     }));
                     const int aside = ((2 * to_its_west) - count + 1) * body_spacing / 2;
                     order.to = nearest_in(dry_land(fight_->layout()), middle + ahead(side + 90, aside));
                   });
  }

  Fight* fight_;
  Party party_;
  tactics::Stride stride_;
  Plan plan_;
  std::vector<const Body*> ends_;  // West and east, of the enemy's line.
  std::vector<Orders> schemes_;
};

}  // namespace

std::vector<Orders> schemes_for(const Tactics& tables, const Sight& sight, tactics::Stride stride) {
  State state = imagine(tables, sight);
  Fight fight{tables, state, 0};
  return Staff{fight, sight.party.value_or(Party::imperial), stride}.schemes();
}

}  // namespace despatch::field
