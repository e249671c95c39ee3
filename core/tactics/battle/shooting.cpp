#include <fmt/format.h>

#include <algorithm>
#include <boost/container/small_vector.hpp>
#include <boost/container/static_vector.hpp>

#include "core/tactics/battle/phases.hpp"
#include "core/tactics/mechanics/casualties.hpp"
#include "core/tactics/mechanics/fire.hpp"
#include "core/tactics/mechanics/melee.hpp"

namespace despatch::field {
namespace {

// Both sides fire at once, so nothing takes effect until all have fired.
struct Salvo {
  Deed deed = Deed::volley;
  Body* firer = nullptr;
  Body* target = nullptr;
  Men men;
  int hits = 0;
  bool jams = false;
};
struct Salvos {
  boost::container::small_vector<Salvo, 32> fired;
  std::vector<std::string> workings;                         // For each of those, if the turn is being recorded.
  std::array<int, std::size_t{2} * most_bodies> parts_at{};  // By target.
  boost::container::small_vector<const Body*, 4> emptied;
};

// An enemy at whom a body might fire.
struct Mark {
  Body* enemy = nullptr;
  int range = 0;
  bool bears = false;  // Its fire is known to.
};
using Marks = boost::container::static_vector<Mark, most_bodies>;

void spend(Ammunition& store, int rounds) {
  store.held -= rounds;
  store.spent += rounds;
}

// One body's fire in one turn.
class Firer {
 public:
  Firer(const Fight& fight, Body& body, Salvos& salvos)
      : fight_(&fight), body_(&body), doings_(&fight.doings(body)), salvos_(&salvos) {}

  void small_arms() {
    if (body_->rounds.held == 0) return;
    const std::int64_t army = fight_->mustered(party_of(*body_)).value;
    const int parts =
        std::max(1, static_cast<int>(((std::int64_t{body_->mustered.value} * parts_of_a_fusillade) + (army / 2)) /
                                     std::max<std::int64_t>(1, army)));
    boost::container::small_vector<Body*, most_bodies> targets;
    Marks marks = marks_within(fight_->traits(*body_).range, false);
    for (int part = 0; part < parts && aim(marks); ++part) {
      targets.push_back(target_);
      ++salvos_->parts_at.at(target_->id.value - 1);
    }
    if (targets.empty()) return;
    const bool rapid = fires_rapidly(body_->rounds);
    bool fired = false;
    bool near = false;
    for (auto each = targets.begin(); each != targets.end(); ++each) {
      if (std::find(targets.begin(), each, *each) != each) continue;
      target_ = *each;
      fired = volley(static_cast<int>(std::ranges::count(targets, target_)), parts, rapid) || fired;
      near = near || is_in_range(*body_, *target_, stand_off_range);
    }
    if (fired) spend(body_->rounds, tactics::rounds_spent(rapid));
    if (body_->rounds.held == 0) salvos_->emptied.push_back(body_);
    if (near) ++body_->turns_in_firefight;
  }

  void guns() {
    if (body_->guns == 0 || body_->shells.held == 0 || !aim_once(reach_of(fight_->field_gun()), true)) return;
    const RangeBand& band = *tactics::range_band(fight_->field_gun(), range());
    const bool rapid = doings_->order.fire == Firing::rapid && fires_rapidly(body_->shells);
    spend(body_->shells, tactics::rounds_spent(rapid));
    Salvo salvo = begin(Deed::shells);
    const std::int64_t firers = std::int64_t{body_->guns} * fight_->tables().gun_fires_as.value * 100;
    const std::int64_t hundredths = effect(salvo, firers, std::min(body_->guns, most_dice_for_guns), band, 0, false);
    end(salvo, hundredths, rapid);
  }

  void machine_gun(MachineGun& gun, const Weapon& weapon) {
    if (gun.jammed_on || gun.magazines.held == 0 || !aim_once(reach_of(weapon), false)) return;
    spend(gun.magazines, 1);
    const int usual = range_between(*body_, *target_) <= inches(6) ? tactics::longest_burst : careful_burst;
    const int declared = doings_->order.burst.value_or(usual);
    const int d20 = fight_->roll(20, Purpose::burst, body_->id);
    const tactics::Burst burst = tactics::burst(declared, d20);
    if (burst.jams) gun.jammed_on = fight_->turn();
    Salvo salvo = begin(Deed::burst);
    salvo.jams = burst.jams;
    if (fight_->is_recording())
      working_ += fmt::format(" A burst of {} is declared, and the d20 is {}.", declared, d20);
    const std::int64_t hundredths =
        effect(salvo, std::int64_t{burst.firers.value} * 100, 1, *tactics::range_band(weapon, range()), 0, false);
    end(salvo, hundredths, false);
  }

 private:
  // False if none of its weapons can reach.
  bool volley(int parts, int of_parts, bool rapid) {
    Salvo salvo = begin(rapid ? Deed::rapid_fire : Deed::volley);
    const int rounds_gone = fight_->traits(*body_).rounds - body_->rounds.held;
    std::int64_t hundredths = 0;
    bool fired = false;
    for (std::size_t index = 0; const Kind& kind : fight_->kinds(party_of(*body_))) {
      const std::int64_t figures = body_->ranks[index++].value;
      if (figures == 0) continue;
      const RangeBand* const band = tactics::range_band(*kind.firearm, range());
      const std::int64_t firers = figures * kind.style->firearms_percent * share_that_bears() * parts / of_parts / 100;
      if (band == nullptr || firers == 0 || rounds_gone >= kind.firearm->rounds) continue;
      fired = true;
      hundredths += effect(salvo, firers, parts * dice_for_a_part, *band, kind.style->fire, body_->mounted);
    }
    if (fired) end(salvo, hundredths, rapid);
    return fired;
  }

  [[nodiscard]] int key_of(const Salvo& salvo) const {
    return ((target_->id.value * 8) + static_cast<int>(salvo.deed)) * 16;
  }

  [[nodiscard]] Inches range() const { return {(range_between(*body_, *target_) + 3) / 4}; }

  // The rounds that it has fought with any enemy whom it touches.
  [[nodiscard]] int rounds_fought(const Body& body) const {
    int rounds = 0;
    for (const Contact& contact : fight_->state().contacts) {
      if (contact.charger == body.id || contact.target == body.id) rounds = std::max(rounds, contact.rounds);
    }
    return rounds;
  }

  // Squares stand in echelon, so as to fire past each other.
  [[nodiscard]] bool is_masked(const Body& enemy) const {
    if (body_->formation == Formation::square) return false;
    return std::ranges::any_of(fight_->bodies(party_of(*body_)), [&](const Body& friendly) {
      return lies_between(body_->at, enemy.at, friendly.at, inches(2)) && holds_ground(friendly);
    });
  }

  [[nodiscard]] bool bears_on(const Body& enemy) const {
    if (enemy.posture == Posture::in_melee && rounds_fought(enemy) > 0 &&
        (party_of(enemy) == Party::imperial || !tactics::takes_support_fire(enemy.figures)))
      return false;
    return angle_between(body_->facing, bearing(body_->at, enemy.at)) <= arc_of(*fight_, *body_) && !is_masked(enemy) &&
           has_line_of_sight(fight_->layout(), body_->at, enemy.at);
  }

  // After the target in its orders the nearest enemy comes first, unless others are firing at him already.
  [[nodiscard]] int remoteness_of(const Mark& mark) const {
    if (mark.enemy->id == doings_->order.target) return 0;
    return 1 + mark.range + (salvos_->parts_at.at(mark.enemy->id.value - 1) * spread_of_fire);
  }

  [[nodiscard]] bool charges_it(const Body& enemy) const {
    return std::ranges::any_of(fight_->state().contacts, [&](const Contact& contact) {
      return std::minmax(contact.charger, contact.target) == std::minmax(enemy.id, body_->id);
    });
  }

  // A body that is being charged fires at whoever charges it, and one that is already in melee cannot fire.
  [[nodiscard]] Marks marks_within(int reach, bool by_guns) const {
    Marks marks;
    const bool at_grips = body_->posture == Posture::in_melee;
    if (reach == 0 || (at_grips && (rounds_fought(*body_) > 0 || is_flanked(*fight_, *body_)))) return marks;
    for (Body& enemy : fight_->enemies_of(*body_)) {
      if (enemy.seen && is_fighting(enemy) && is_in_range(*body_, enemy, reach) &&
          (at_grips ? charges_it(enemy) : by_guns || !enemy.flotilla))
        marks.push_back({&enemy, range_between(*body_, enemy), at_grips});
    }
    return marks;
  }

  // It is dear to find out whether fire bears, so the best mark is tried first, and none is tried twice.
  bool aim(Marks& marks) {
    while (!marks.empty()) {
      const auto best = std::ranges::min_element(marks, {}, [&](const Mark& mark) { return remoteness_of(mark); });
      if (best->bears || bears_on(*best->enemy)) {
        best->bears = true;
        target_ = best->enemy;
        return true;
      }
      marks.erase(best);
    }
    return false;
  }

  bool aim_once(int reach, bool by_guns) {
    Marks marks = marks_within(reach, by_guns);
    return aim(marks);
  }

  [[nodiscard]] bool fires_rapidly(const Ammunition& store) const {
    const std::optional<Firing> told = doings_->order.fire;
    if (told == Firing::at_will || is_off_guard(*fight_, *body_) || body_->formation == Formation::skirmish)
      return false;
    return store.held >= tactics::rounds_spent(true) + (told ? 0 : rounds_kept_back) &&
           !tactics::bar_to(
               {party_of(*body_) == Party::imperial, false, doings_->moved, body_->posture == Posture::in_melee});
  }

  [[nodiscard]] int share_that_bears() const {
    if (is_off_guard(*fight_, *body_)) return rifles_off_guard;
    if (body_->posture == Posture::building ||
        (body_->posture == Posture::in_melee && doings_->order.task == Task::build))
      return rifles_of_builders;
    if (body_->formation == Formation::square) return rifles_of_a_square;
    return body_->formation == Formation::column && fight_->traits(*body_).drilled ? rifles_of_a_column : 100;
  }

  [[nodiscard]] Salvo begin(Deed deed) {
    if (fight_->is_recording()) working_ = fmt::format("Range {}\".", range().value);
    return {deed, body_, target_};
  }

  // In hundredths of a man, for so many hundredths of a figure.
  std::int64_t effect(Salvo& salvo, std::int64_t firers, int dice, const RangeBand& band, int skill, bool mounted) {
    const Tactics& tables = fight_->tables();
    const int key = key_of(salvo);
    salvo.hits = 0;
    for (int die = 0; die < dice; ++die)
      salvo.hits += tactics::hits(band, fight_->roll(10, Purpose::to_hit, body_->id, key + die)) ? 1 : 0;
    if (salvo.hits == 0 && !fight_->is_recording()) return 0;
    const Cover cover = cover_of(*fight_, *target_, body_->at);
    const bool loopholed =
        is_dug_in_against(*target_, body_->at) && is_inside_works(fight_->layout(), party_of(*target_), target_->at);
    const bool in_the_saddle = mounted && cover_of(*fight_, *body_, target_->at) == Cover::open;
    tactics::Factor factor =
        tactics::fire_factor(tables, band, {skill, doings_->moved, in_the_saddle, cover, target_->formation});
    factor.add(loopholed, "target behind loopholes", -1)
        .add(true, "by the die", tactics::random_factor(tables, fight_->roll(6, Purpose::effect, body_->id, key)));
    if (fight_->is_recording()) {
      working_ += fmt::format(" Fire of {} figures: {} of {} dice score {} or more, at factor {} ({}).",
                              std::max<std::int64_t>(1, (firers + 50) / 100), salvo.hits, dice, band.hits_on,
                              factor.total(), terms_of(factor));
    }
    return firers * salvo.hits * tactics::casualties(tables, {10}, factor.total()).value / (std::int64_t{10} * dice);
  }

  void end(Salvo salvo, std::int64_t hundredths, bool rapid) {
    // Support fire finds only the part of a body that is too large to be all in the melee.
    if (target_->posture == Posture::in_melee && rounds_fought(*target_) > 0 && target_->figures > Figures{100})
      hundredths = hundredths * (target_->figures.value - 100) / target_->figures.value;
    salvo.men = {fight_->whole(hundredths, Purpose::odd_men, body_->id, key_of(salvo))};
    if (rapid) salvo.men = tactics::with_rapid_fire(salvo.men);
    if (rapid && fight_->is_recording()) working_ += " Rapid fire doubles it.";
    body_->lying_low = false;
    salvos_->fired.push_back(salvo);
    if (fight_->is_recording()) salvos_->workings.push_back(working_);
  }

  const Fight* fight_;
  Body* body_;
  const Doings* doings_;
  Salvos* salvos_;
  Body* target_ = nullptr;
  std::string working_;  // Of the salvo that has been begun.
};

void clear_jam(const Fight& fight, const Body& body, MachineGun& gun) {
  if (!gun.jammed_on) return;
  const int since = fight.turn() - *gun.jammed_on;
  if (body.posture != Posture::in_melee && tactics::jam_clears(since, fight.roll(6, Purpose::clearing, body.id))) {
    gun.jammed_on.reset();
    fight.tell(Deed::jam_cleared, body);
  } else if (since == tactics::turns_to_clear) {
    fight.tell(Deed::gun_ruined, body);
  }
}

// An army that is stealing up, or a body that lies hidden, holds its fire unless it is told otherwise.
bool holds_its_fire(const Fight& fight, const Body& body) {
  const std::optional<Firing> told = fight.doings(body).order.fire;
  if (told == Firing::hold || body.posture == Posture::drawing || fight.host(party_of(body)).unseen_beyond) return true;
  return !told && !body.seen && body.lying_low && party_of(body) == Party::native &&
         body.formation != Formation::skirmish;
}

void open_fire(const Fight& fight, Body& body, Salvos& salvos) {
  if (body.machine_gun) clear_jam(fight, body, *body.machine_gun);
  if (holds_its_fire(fight, body)) return;
  Firer firer{fight, body, salvos};
  firer.guns();
  firer.small_arms();
  if (body.machine_gun) firer.machine_gun(*body.machine_gun, *fight.machine_gun());
}

void take_effect(Fight& fight, const Salvo& salvo, std::string working) {
  Body& target = *salvo.target;
  salvo.firer->seen = true;
  if (target.flotilla) {
    fight.tell(salvo.deed, *salvo.firer, &target, {}, std::move(working));
    return strike_boats(fight, target, *salvo.firer, salvo.hits);
  }
  fight.doings(target).shot += salvo.men;
  const Figures lost =
      strike_down(fight, target, salvo.men, (salvo.firer->id.value * 8) + static_cast<int>(salvo.deed));
  fight.tell(salvo.deed, *salvo.firer, &target, lost, std::move(working));
  if (salvo.jams) fight.tell(Deed::jam, *salvo.firer);
}

}  // namespace

void shoot(Fight& fight) {
  Salvos salvos;
  for (const Party party : both_parties) {
    // Those who are charged have no choice of target, so the others choose after them.
    for (const bool at_grips : {true, false}) {
      for (Body& body : fight.bodies(party)) {
        if (is_fighting(body) && (body.posture == Posture::in_melee) == at_grips) open_fire(fight, body, salvos);
      }
    }
  }
  for (std::size_t nth = 0; const Salvo& salvo : salvos.fired)
    take_effect(fight, salvo, fight.is_recording() ? std::move(salvos.workings[nth++]) : std::string{});
  for (const Body* const body : salvos.emptied) fight.tell(Deed::pouches_empty, *body);
}

}  // namespace despatch::field
