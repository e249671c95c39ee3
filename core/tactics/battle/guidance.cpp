#include <algorithm>

#include "core/tactics/battle/phases.hpp"

// What each plan tells a body to do. A plan remembers next to nothing, so an army may take one up at any time.
namespace despatch::field {
namespace {

class Officer {
 public:
  Officer(const Fight& fight, const Body& body)
      : fight_(&fight),
        body_(&body),
        party_(party_of(body)),
        host_(&fight.host(party_)),
        foe_(nearest_enemy(fight, body)) {}

  [[nodiscard]] BodyOrder word() const {
    if (body_->flotilla) return keep_abreast();
    if (body_->posture == Posture::aboard) return order(Task::hold);
    if (is_garrison() && !is_inside() && body_->turns_in_firefight == 0 && stays_behind_walls())
      return go(
          nearest_in(works_of(fight_->layout(), party_)->patch, body_->at + ahead(forward_for(party_), -inches(9))));
    switch (host_->plan.tactic) {
      case Tactic::square: return stand_or_attack(body_->mounted ? Formation::line : Formation::square);
      case Tactic::line: return stand_or_attack(Formation::line);
      case Tactic::cover: return take_cover();
      case Tactic::night: return assault(Formation::line);
      case Tactic::rush: return waits_behind_walls() ? order(Task::hold) : assault(close_order());
      case Tactic::envelop: return envelop();
      case Tactic::skirmish: return skirmish();
      case Tactic::ambush: break;
    }
    return ambush();
  }

 private:
  [[nodiscard]] BodyOrder order(Task task, std::optional<Formation> formation = {}) const {
    return {.body = body_->id, .task = task, .formation = formation};
  }

  [[nodiscard]] BodyOrder go(Point to, std::optional<Formation> formation = {}) const {
    return {.body = body_->id, .task = Task::go, .to = to, .formation = formation};
  }

  [[nodiscard]] const Match& match() const { return fight_->state().match; }
  [[nodiscard]] bool is_garrison() const {
    return match().attacker != party_ && match().array(party_).works != Cover::open;
  }
  [[nodiscard]] bool is_inside() const { return is_inside_works(fight_->layout(), party_, body_->at); }
  [[nodiscard]] bool is_near(int range) const { return foe_ != nullptr && is_in_range(*body_, *foe_, range); }
  [[nodiscard]] bool are_riflemen() const { return fight_->are_riflemen(party_); }

  [[nodiscard]] bool faces_riflemen() const { return fight_->are_riflemen(other(party_)); }

  [[nodiscard]] bool stays_behind_walls() const {
    const Tactic tactic = host_->plan.tactic;
    return tactic != Tactic::night && tactic != Tactic::envelop && !host_->committed;
  }

  [[nodiscard]] bool waits_behind_walls() const { return is_garrison() && !host_->committed; }

  [[nodiscard]] Formation close_order() const {
    return fight_->traits(*body_).drilled ? Formation::line : Formation::column;
  }

  // An enemy who cannot be seen is looked for where he deployed.
  [[nodiscard]] Point objective() const {
    if (foe_ != nullptr) return foe_->at;
    const Point theirs = fight_->layout().zone(other(party_)).centre;
    const int across = std::clamp(body_->at.x - theirs.x, -inches(12), inches(12));
    return theirs + Point{across, 0};
  }

  [[nodiscard]] BodyOrder assault(Formation formation) const {
    if (foe_ == nullptr) return go(objective(), formation);
    BodyOrder charge = order(Task::charge, formation);
    charge.target = foe_->id;
    return charge;
  }

  // Closes to a good range, shoots for so many turns, and goes in.
  [[nodiscard]] BodyOrder firefight(Formation formation, int turns, Formation for_the_charge) const {
    // Riflemen keep beyond a spearman's rush.
    const bool stands_off = party_ == Party::imperial && !faces_riflemen();
    const int range = std::min(stands_off ? stand_off_range : firefight_range, fight_->traits(*body_).range);
    const bool has_rounds = body_->rounds.held + body_->rounds.on_animals > 0;
    if (body_->turns_in_firefight >= turns || !has_rounds) return assault(for_the_charge);
    if (foe_ == nullptr) return go(objective(), formation);
    if (is_near(range) && has_line_of_sight(fight_->layout(), body_->at, foe_->at)) return order(Task::hold, formation);
    const int gap = range_between(*body_, *foe_);
    return go(towards(body_->at, foe_->at, gap > range ? gap - range + 2 : inches(3)), formation);
  }

  // Even as the attacker, an army stands to receive an enemy who is coming to it.
  [[nodiscard]] bool stands() const {
    if (match().attacker != party_) return true;
    const bool awaited = match().array(other(party_)).works != Cover::open && host_->last_pressed == 0;
    return !awaited && fight_->turn() <= host_->last_pressed + turns_of_patience;
  }

  [[nodiscard]] BodyOrder stand_or_attack(Formation formation) const {
    // Horsemen in the open do not wait to be charged.
    if (body_->mounted && !is_inside() && is_near(firefight_range) && foe_->posture >= Posture::in_melee)
      return assault(Formation::line);
    return stands() ? order(Task::hold, formation) : firefight(formation, turns_before_an_assault, Formation::line);
  }

  [[nodiscard]] BodyOrder take_cover() const {
    if (!stands()) return firefight(Formation::skirmish, turns_before_an_assault, Formation::line);
    // Against rifles, rough ground is better than any breastwork.
    if (match().ground.rough && faces_riflemen() && !is_inside() && !body_->mounted)
      return order(Task::hold, Formation::skirmish);
    if (body_->breastwork || body_->mounted || foe_ == nullptr || body_->formation == Formation::skirmish)
      return stand_or_attack(body_->formation == Formation::skirmish && !is_near(inches(18)) ? Formation::skirmish
                                                                                             : Formation::line);
    return order(Task::build, Formation::line);
  }

  // The outer bodies go wide round the enemy's flanks while the chest waits out of his reach.
  [[nodiscard]] BodyOrder envelop() const {
    if (host_->committed) {
      // Bodies so far apart do not all see the signal at once.
      const bool waits = body_->posture == Posture::standing && !is_near(inches(20)) &&
                         fight_->roll(100, Purpose::signal, body_->id) > sees_the_signal;
      return waits ? order(Task::hold) : assault(close_order());
    }
    const Point enemy = foe_ == nullptr ? fight_->layout().zone(other(party_)).centre : foe_->at;
    const int place = (body_->id.value - 1) % most_bodies;
    if (place < 2)
      return is_inside() && is_near(inches(25)) ? order(Task::hold)
                                                : go(towards(enemy, body_->at, inches(28)), close_order());
    const Patch land = dry_land(fight_->layout());
    const int side = body_->at.x < land.centre.x ? -1 : 1;
    const bool is_clear = std::abs(body_->at.x - land.centre.x) >= inches(34);
    const int down = is_clear ? enemy.y + ((place / 2 % 2) * inches(5)) : std::max(body_->at.y, enemy.y - inches(26));
    return go(nearest_in(land, {land.centre.x + (side * inches(41)), down}), Formation::column);
  }

  [[nodiscard]] BodyOrder skirmish() const {
    const int turns = are_riflemen() ? nightfall : turns_of_skirmishing;
    if (is_garrison() && is_inside() && body_->rounds.held > 0) return order(Task::hold, Formation::skirmish);
    return firefight(Formation::skirmish, turns, close_order());
  }

  [[nodiscard]] BodyOrder ambush() const {
    if (is_garrison() && is_inside() && !host_->committed) return order(Task::hold);
    if (!are_riflemen()) return assault(close_order());
    return is_garrison() && is_inside() ? skirmish() : firefight(body_->formation, nightfall, close_order());
  }

  [[nodiscard]] BodyOrder keep_abreast() const {
    if (foe_ == nullptr || std::abs(foe_->at.y - body_->at.y) <= inches(12)) return order(Task::hold);
    return go({body_->at.x, foe_->at.y});
  }

  const Fight* fight_;
  const Body* body_;
  Party party_;
  const Host* host_;
  const Body* foe_;
};

bool is_enemy_within(const Fight& fight, Party party, int range) {
  return std::ranges::any_of(fight.bodies(party), [&](const Body& body) {
    const Body* const foe = holds_ground(body) ? nearest_enemy(fight, body) : nullptr;
    return foe != nullptr && is_in_range(body, *foe, range);
  });
}

bool is_time_to_commit(const Fight& fight, Party party) {
  const Match& match = fight.state().match;
  const Tactic tactic = fight.host(party).plan.tactic;
  if (party == Party::imperial || tactic == Tactic::skirmish) return false;
  const bool is_garrison = match.attacker != party && match.array(party).works != Cover::open;
  if (is_garrison && tactic == Tactic::ambush) return fight.turn() <= fight.host(other(party)).off_guard_until;
  if (is_garrison && tactic == Tactic::rush)
    return losses_of(fight.state(), party) > percent_of(figures_in(match.array(party)), losses_before_a_sortie) ||
           is_enemy_within(fight, party, firefight_range);
  const bool all_in_place = fight.turn() > 1 && std::ranges::none_of(fight.bodies(party), [](const Body& body) {
                              return body.posture == Posture::advancing;
                            });
  return tactic != Tactic::envelop || all_in_place || fight.turn() >= turns_to_work_round ||
         is_enemy_within(fight, party, inches(15));
}

// An order that is done, or can no longer be carried out, gives way to the plan.
void drop_if_spent(const Fight& fight, Body& body) {
  const BodyOrder& order = body.order;
  if (!order.target) return;
  const Body& target = fight.body(*order.target);
  const bool charging = order.task == Task::charge;
  if (target.seen && (charging ? holds_ground(target) : is_fighting(target))) return;
  if (charging && target.seen && target.posture == Posture::fleeing && body.mounted) return;
  lose_sight_of_target(body);
}

BodyOrder word_for(const Fight& fight, const Body& body) {
  BodyOrder word = body.order;
  if (word.task == Task::plan) {
    word = Officer{fight, body}.word();
    word.fire = body.order.fire;
    word.burst = body.order.burst;
    if (body.order.formation && word.task != Task::charge) word.formation = body.order.formation;
    if (!word.target) word.target = body.order.target;
  }
  const bool wants_rounds = (body.rounds.held == 0 && body.rounds.on_animals > 0) ||
                            (body.posture == Posture::drawing && body.turns_at_work > 0);
  if (word.task == Task::hold && wants_rounds) word.task = Task::draw_ammunition;
  return word;
}

}  // namespace

void lose_sight_of_target(Body& body) {
  BodyOrder& order = body.order;
  order.target.reset();
  if (order.task == Task::charge) order = {.body = body.id, .fire = order.fire, .burst = order.burst};
}

void give_the_word(Fight& fight, Party party) {
  Host& host = fight.host(party);
  if (std::ranges::any_of(fight.bodies(other(party)), [](const Body& enemy) {
        return enemy.seen && (enemy.posture == Posture::advancing || enemy.posture == Posture::falling_back);
      }))
    host.last_pressed = fight.turn();
  host.committed = host.committed || is_time_to_commit(fight, party);
  for (Body& body : host.bodies) {
    Doings& doings = fight.doings(body) = {.order = {body.id, Task::hold}};
    if (!is_fighting(body)) continue;
    drop_if_spent(fight, body);
    if (body.posture == Posture::in_melee || fight.turn() <= host.held_up_until) {
      doings.order.fire = body.order.fire;
      doings.order.burst = body.order.burst;
    } else {
      doings.order = word_for(fight, body);
    }
  }
}

}  // namespace despatch::field
