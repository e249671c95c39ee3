#include <algorithm>

#include "core/model/lookup.hpp"
#include "core/tactics/battle/phases.hpp"
#include "core/tactics/mechanics/supply.hpp"

namespace despatch::field {
namespace {

using tactics::HalfMoves;

// Troops who are not charging halt so far from an enemy.
constexpr int arms_length = touching + inches(1);
constexpr int elbow_room = inches(4) - 1;
constexpr int gangplank = inches(8);

void refill(Ammunition& store, int when_full) {
  const int issued = tactics::rounds_issued(store.held, when_full, store.on_animals);
  store.held += issued;
  store.on_animals -= issued;
}

// One body's part in a turn's movement.
class Marcher {
 public:
  Marcher(Fight& fight, Body& body) : fight_(&fight), body_(&body), doings_(&fight.doings(body)) {}

  void obey() {
    const BodyOrder& order = doings_->order;
    if (body_->posture == Posture::aboard) return order.task == Task::land ? land() : void();
    const Posture before = std::exchange(body_->posture, Posture::standing);
    reform(order.formation);
    switch (order.task) {
      case Task::go: return go(order.to.value_or(body_->at));
      case Task::fall_back: return fall_back();
      case Task::build: return work(before, Posture::building);
      case Task::draw_ammunition: return work(before, Posture::drawing);
      case Task::mount:
      case Task::dismount: return mount(order.task == Task::mount);
      case Task::embark: return embark();
      default: return stand();
    }
  }

  // Comes to grips if it can reach, and otherwise draws nearer.
  void charge() {
    body_->posture = Posture::standing;
    const Formation close = fight_->traits(*body_).drilled ? Formation::line : Formation::column;
    const Formation asked = doings_->order.formation.value_or(body_->formation);
    reform(asked == Formation::skirmish || asked == Formation::square ? close : asked);
    Body& target = first_in_the_way(quarry());
    const Point from = body_->at;
    const int gap = range_between(*body_, target);
    const int reach = allowance(Pace::charge, target.at);
    if (gap > reach || reach == 0) return advance(target.at, allowance(Pace::normal, target.at));
    move_to(place_against(target, reach));
    body_->facing = bearing(body_->at, target.at);
    body_->posture = Posture::in_melee;
    strike(target, from);
    lap_round(target, from);
  }

 private:
  [[nodiscard]] Party party() const { return party_of(*body_); }

  // Its order is carried out, and it has this task next.
  void finish(Task next) {
    BodyOrder& order = body_->order;
    if (order.task != doings_->order.task) return;
    order.task = next;
    order.to.reset();
  }

  void reform(std::optional<Formation> formation) {
    if (!formation || formation == body_->formation || is_off_guard(*fight_, *body_)) return;
    if (formation == Formation::square && body_->mounted) return;
    spent_ = fight_->traits(*body_).drilled ? tactics::time_to_form(body_->formation, *formation) : tactics::half_move;
    body_->formation = *formation;
    doings_->moved = true;
    doings_->reforming = spent_ == tactics::whole_move;
  }

  [[nodiscard]] int allowance(Pace pace, Point to) const {
    const tactics::Mover mover = mover_of(*fight_, *body_);
    const int full = stride_of(*fight_, *body_, pace);
    const bool wheels = mover.drilled && arc_of(*fight_, *body_) == arc_of_a_line &&
                        angle_between(body_->facing, bearing(body_->at, to)) > wheel_of_a_line;
    const bool rough = tactics::is_slowed_by_rough(mover) &&
                       is_rough_going(fight_->layout(), party(), towards(body_->at, to, full / 4));
    return tactics::allowance(mover, Inches{full / inches(1)}, spent_, rough, wheels ? 1 : 0).value;
  }

  void move_to(Point to) {
    if (to == body_->at) return;
    body_->at = to;
    body_->lying_low = false;
    body_->breastwork.reset();
    body_->turns_at_work = 0;
    doings_->moved = true;
  }

  [[nodiscard]] bool is_taken(Point place) const {
    // Men who are going in at the charge crowd closer.
    const int room = doings_->order.task == Task::charge ? touching - 2 : elbow_room;
    return std::ranges::any_of(fight_->bodies(party()), [&](const Body& friendly) {
      return is_within(friendly.at, place, room) && &friendly != body_ && holds_ground(friendly);
    });
  }

  [[nodiscard]] bool is_barred(Point place) const {
    const int beyond_the_way = distance_between(body_->at, place) + arms_length;
    return std::ranges::any_of(fight_->enemies_of(*body_), [&](const Body& enemy) {
      if (!is_within(enemy.at, body_->at, beyond_the_way) || !holds_ground(enemy)) return false;
      const bool closes = is_within(enemy.at, place, arms_length - 1) &&
                          squared_distance(enemy.at, place) < squared_distance(enemy.at, body_->at);
      return closes || lies_between(body_->at, place, enemy.at, touching - 2);
    });
  }

  // As far towards a place as it may go, halting short of the enemy and edging aside from friends.
  void advance(Point to, int length) {
    const Patch land = dry_land(fight_->layout());
    const Point from = body_->at;
    to = nearest_in(land, to);
    if (to == from) return;
    const int way = bearing(from, to);
    length = std::min(length, distance_between(from, to));
    while (length > 0 && is_barred(towards(from, to, length))) length -= inches(1);
    if (length <= 0) return stand();
    const Point straight = towards(from, to, length);
    Point place = straight;
    if (is_taken(straight)) {
      for (const int steps : {1, -1, 2, -2, 3, -3}) {
        const Point beside = towards(from, nearest_in(land, straight + ahead(way + 90, steps * inches(4))), length);
        if (is_taken(beside) || is_barred(beside)) continue;
        place = beside;
        break;
      }
    }
    move_to(place);
    body_->facing = way;
    body_->posture = Posture::advancing;
  }

  void go(Point to) {
    if (to != body_->at) advance(to, allowance(Pace::normal, to));
    if (!is_within(body_->at, to, is_taken(to) ? body_spacing + 2 : 1)) return;
    const Body* const foe = nearest_enemy(*fight_, *body_);
    body_->facing = nearest_facing(
        doings_->order.facing.value_or(foe == nullptr ? forward_for(party()) : bearing(body_->at, foe->at)));
    finish(Task::hold);
  }

  // One move straight back, with its face to the enemy.
  void fall_back() {
    const Body* const foe = nearest_enemy(*fight_, *body_);
    const int front = foe == nullptr ? forward_for(party()) : bearing(body_->at, foe->at);
    const Point to = body_->at + ahead(front + 180, inches(24));
    advance(to, allowance(Pace::normal, to));
    body_->facing = front;
    body_->posture = Posture::standing;
    finish(Task::hold);
  }

  // It faces as it is told, or else wheels to meet the nearest enemy once he is off its front.
  void stand() {
    if (body_->formation == Formation::square || is_off_guard(*fight_, *body_)) return;
    const Body* const foe = nearest_enemy(*fight_, *body_);
    const std::optional<int> told = doings_->order.facing;
    if (!told && foe == nullptr) return;
    const int turn = turn_between(body_->facing, told ? nearest_facing(*told) : bearing(body_->at, foe->at));
    if (turn == 0 || (!told && (std::abs(turn) <= wheel_of_a_line || !is_in_range(*body_, *foe, inches(30))))) return;
    const int most = arc_of(*fight_, *body_) == arc_of_a_line ? wheel_of_a_line : 180;
    body_->facing = nearest_facing(body_->facing + std::clamp(turn, -most, most));
    doings_->moved = true;
  }

  void work(Posture before, Posture job) {
    if (before != job) body_->turns_at_work = 0;
    body_->posture = job;
    if (job == Posture::building) stand();
    const int done = ++body_->turns_at_work;
    if (job == Posture::drawing) {
      if (done < tactics::turns_to_resupply) return;
      refill(body_->rounds, fight_->traits(*body_).rounds);
      refill(body_->shells, fight_->field_gun().rounds);
      if (body_->machine_gun) refill(body_->machine_gun->magazines, fight_->machine_gun()->rounds);
    } else {
      // The roll is made afresh each turn, so that it cannot be known beforehand.
      const int beyond = done - turns_to_build;
      if (beyond < 1 || fight_->roll(std::max(1, 4 - beyond), Purpose::breastwork, body_->id) > 1) return;
      body_->breastwork = body_->facing;
    }
    body_->turns_at_work = 0;
    fight_->tell(job == Posture::drawing ? Deed::resupplied : Deed::breastwork, *body_);
    finish(job == Posture::drawing ? Task::plan : Task::hold);
  }

  void mount(bool mounted) {
    body_->mounted = mounted;
    if (mounted && body_->formation == Formation::square) body_->formation = Formation::line;
    doings_->moved = true;
    finish(Task::hold);
  }

  void embark() {
    if (!has(tasks_open_to(*fight_, *body_), Task::embark)) return finish(Task::hold);
    const Body& boats = fight_->bodies(party()).back();
    if (!is_within(body_->at, boats.at, gangplank)) return advance(boats.at, allowance(Pace::normal, boats.at));
    move_to(boats.at);
    body_->posture = Posture::aboard;
    finish(Task::hold);
  }

  void land() {
    const Point bank = nearest_in(dry_land(fight_->layout()), body_->at);
    if (is_barred(bank)) return;
    move_to(bank);
    body_->posture = Posture::standing;
    body_->facing = 270;
    finish(Task::hold);
  }

  [[nodiscard]] static bool is_free(const Body& enemy) {
    return holds_ground(enemy) && enemy.posture != Posture::in_melee;
  }

  // Left to themselves, officers go for an enemy whom nobody has closed with yet.
  [[nodiscard]] Body& quarry() const {
    Body& named = fight_->body(doings_->order.target.value_or(BodyId{}));
    if (body_->order.task == Task::charge || named.posture != Posture::in_melee) return named;
    const Body* const other = nearest_enemy(*fight_, *body_, is_free);
    return other != nullptr && is_in_range(*body_, *other, allowance(Pace::charge, other->at)) ? fight_->body(other->id)
                                                                                               : named;
  }

  // In thousandths of its army.
  [[nodiscard]] int breadth_of(const Body& body) const {
    return static_cast<int>(std::int64_t{body.mustered.value} * 1000 / fight_->mustered(party_of(body)).value);
  }

  // A body that is broader than the one that it strikes may close with the next too, so that an army gains little by
  // being cut small.
  void lap_round(const Body& target, Point from) {
    int spare = (breadth_of(*body_) * spread_of_a_charge / 100) - breadth_of(target);
    for (Body& next : fight_->enemies_of(*body_)) {
      if (spare <= 0 || !is_free(next) || !is_within(next.at, target.at, body_spacing + inches(2))) continue;
      if (fight_->roll(std::max(1, breadth_of(next)), Purpose::overlap, body_->id, next.id.value) <= spare)
        strike(next, from);
      spare -= breadth_of(next);
    }
  }

  [[nodiscard]] Body& first_in_the_way(Body& aim) const {
    Body* first = &aim;
    for (Body& enemy : fight_->enemies_of(*body_)) {
      if (holds_ground(enemy) && lies_between(body_->at, first->at, enemy.at, touching - 2)) first = &enemy;
    }
    return *first;
  }

  // Beside any friend who is there already.
  [[nodiscard]] Point place_against(const Body& target, int reach) const {
    const int side = bearing(target.at, body_->at);
    const Patch land = dry_land(fight_->layout());
    for (const int round : {0, 60, 300, 120, 240}) {
      const Point place = target.at + ahead(side + round, touching);
      if (is_within(body_->at, place, reach) && contains(land, place) && !is_taken(place)) return place;
    }
    return towards(body_->at, target.at, range_between(*body_, target));
  }

  // A neighbour guards the flank on which he stands.
  [[nodiscard]] bool finds_flank(const Body& target, Point from) const {
    const bool caught_napping =
        is_off_guard(*fight_, target) &&
        (party() == Party::imperial || fight_->roll(100, Purpose::stealth, body_->id) <= flank_by_ambush);
    if (fight_->doings(target).reforming || caught_napping) return true;
    if (target.formation == Formation::square) return false;

    const int side = bearing(target.at, from);
    if (angle_between(target.facing, side) <= arc_of_a_front) return false;
    return std::ranges::none_of(fight_->bodies(party_of(target)), [&](const Body& neighbour) {
      return &neighbour != &target && holds_ground(neighbour) && is_in_range(target, neighbour, inches(4)) &&
             angle_between(side, bearing(target.at, neighbour.at)) <= 30;
    });
  }

  void strike(Body& target, Point from) {
    const bool in_flank = target.posture == Posture::fleeing || finds_flank(target, from);
    const bool over_the_wall = is_off_guard(*fight_, target) && party() == Party::imperial;
    fight_->state().contacts.push_back({body_->id, target.id, 0, in_flank, over_the_wall});
    if (is_fighting(target)) target.posture = Posture::in_melee;
    fight_->tell(in_flank ? Deed::flank_charge : Deed::charge, *body_, &target);
  }

  Fight* fight_;
  Body* body_;
  Doings* doings_;
  HalfMoves spent_;
};

void flee(const Fight& fight, Body& body) {
  const tactics::Rate rate = tactics::rate(mover_of(fight, body), Pace::pursued).value_or(tactics::Rate{});
  const int length = inches(rate.inches.value + fight.roll_d6s(rate.dice, Purpose::recoil, body.id));
  const Point to = body.at + ahead(body.facing, length);
  body.at = nearest_in(dry_land(fight.layout()), to);
  if (body.at != to) body.posture = Posture::gone;
}

}  // namespace

void manoeuvre(Fight& fight, Party party) {
  for (Body& body : fight.bodies(party)) {
    if (body.posture == Posture::fleeing) flee(fight, body);
    if (!is_fighting(body) || body.posture == Posture::in_melee) continue;
    if (body.flotilla) {
      steam(fight, body);
    } else if (fight.doings(body).order.task != Task::charge) {
      Marcher{fight, body}.obey();
    }
  }
}

void charge_home(Fight& fight, Party party) {
  for (Body& body : fight.bodies(party)) {
    const BodyOrder& order = fight.doings(body).order;
    if (order.task != Task::charge || !order.target || !holds_ground(body) || body.posture == Posture::in_melee)
      continue;
    const Body& target = fight.body(*order.target);
    if (holds_ground(target) || target.posture == Posture::fleeing) Marcher{fight, body}.charge();
  }
}

}  // namespace despatch::field
