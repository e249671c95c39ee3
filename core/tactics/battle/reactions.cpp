#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/tactics/battle/phases.hpp"
#include "core/tactics/mechanics/morale.hpp"

namespace despatch::field {
namespace {

bool involves(const Contact& contact, const Body& body) {
  return contact.charger == body.id || contact.target == body.id;
}

// Whoever is left with no enemy to fight is free again.
template <class Test>
void part_contacts(const Fight& fight, Test&& parts) {
  std::vector<Contact>& contacts = fight.state().contacts;
  if (std::erase_if(contacts, parts) == 0) return;
  for (const Party party : both_parties) {
    for (Body& body : fight.bodies(party)) {
      if (body.posture == Posture::in_melee &&
          std::ranges::none_of(contacts, [&](const Contact& contact) { return involves(contact, body); }))
        body.posture = Posture::standing;
    }
  }
}

void leave_melee(const Fight& fight, const Body& body) {
  part_contacts(fight, [&](const Contact& contact) { return involves(contact, body); });
}

// Those who were going forward recoil. Those who were standing give ground, and a charging enemy stays with them.
void fall_back(const Fight& fight, Body& body) {
  const Party party = party_of(body);
  const std::int64_t engaged = std::int64_t{fight.mustered(other(party)).value} * odds_with_reserves;
  if (fight.roll(fight.mustered(party).value, Purpose::reserves, body.id) <= engaged) ++body.setbacks;
  bool held = false;
  for (Contact& contact : fight.state().contacts) {
    if (contact.target != body.id) continue;
    held = true;
    contact.over_the_wall = contact.over_the_wall || contact.rounds >= round_to_lose_a_wall;
  }
  if (held || (body.posture != Posture::in_melee && body.posture != Posture::advancing)) return;
  const tactics::Rate rate = tactics::rate(mover_of(fight, body), Pace::pursued).value_or(tactics::Rate{});
  const int length = inches(rate.inches.value + fight.roll_d6s(rate.dice, Purpose::recoil, body.id));
  leave_melee(fight, body);
  body.at = nearest_in(dry_land(fight.layout()), body.at + ahead(body.facing + 180, length));
  body.posture = Posture::falling_back;
}

// Some scatter for good, and the rest will rally when the day is over. Those cornered behind walls cannot run.
void break_and_run(const Fight& fight, Body& body, std::string working) {
  if (is_cornered(fight, body)) {
    fight.tell(Deed::taken, body, nullptr, {}, std::move(working));
    leave_melee(fight, body);
    body.posture = Posture::captured;
    return;
  }
  const Figures scattered{
      fight.whole(std::int64_t{body.figures.value} * share_that_scatters, Purpose::scatter, body.id)};
  take_figures(fight, body, scattered, &Toll::scattered, 1);
  fight.tell(Deed::breaks, body, nullptr, scattered, std::move(working));
  pursue(fight, body);
  leave_melee(fight, body);
  body.posture = body.figures == Figures{} || body.posture == Posture::aboard ? Posture::gone : Posture::fleeing;
  body.facing = forward_for(other(party_of(body)));
  body.breastwork.reset();
}

void test(Fight& fight, Body& body, bool beaten) {
  const int dice = fight.roll_d6s(2, Purpose::reaction, body.id, beaten ? 1 : 0);
  const tactics::Factor factor = nerve_of(fight, body, beaten);
  const tactics::Reaction result = tactics::reaction(fight.tables(), dice + factor.total());
  std::string working;
  if (fight.is_recording()) {
    const ReactionTable& table = fight.tables().reaction;
    working = fmt::format("Two dice throw {}, with {:+} ({}). They stand on {}, and break below {}.", dice,
                          factor.total(), terms_of(factor), table.stands_on, table.falls_back_on);
  }
  if (result == tactics::Reaction::routs) return break_and_run(fight, body, std::move(working));
  fight.tell(result == tactics::Reaction::stands ? Deed::stands : Deed::falls_back, body, nullptr, {},
             std::move(working));
  if (result == tactics::Reaction::falls_back) fall_back(fight, body);
}

// These two are in hundredths of a point.
int dread_in(const Fight& fight, const Body& body) {
  const std::vector<Contact>& contacts = fight.state().contacts;
  const auto charge = std::ranges::find(contacts, body.id, &Contact::charger);
  if (charge == contacts.end() || charge->rounds > 0 || charge->in_flank) return 0;
  const Body& target = fight.body(charge->target);
  if (defences_of(fight, target, body.at) != Cover::open) return dread_of_walls;
  return target.formation == Formation::square ? dread_of_a_square : 0;
}

int doubt_in(const Fight& fight, const Body& body) {
  if (party_of(body) != Party::native || fight.doings(body).order.task != Task::charge) return 0;
  const std::int64_t share = fight.worth(Party::native) * 100 / std::max<std::int64_t>(1, fight.worth(Party::imperial));
  return static_cast<int>(
      std::clamp<std::int64_t>((worth_for_confidence - share) * doubt_for_a_shortfall, 0, most_doubt));
}

void bury_the_wiped_out(const Fight& fight) {
  for (const Party party : both_parties) {
    for (Body& body : fight.bodies(party)) {
      if (body.flotilla || body.figures > Figures{} || body.posture == Posture::gone) continue;
      fight.tell(Deed::wiped_out, body);
      leave_melee(fight, body);
      body.posture = Posture::gone;
    }
  }
}

}  // namespace

bool has_lost_a_point(const Fight& fight, Body& body) {
  const auto percent = std::int64_t{(body.mustered - body.figures).value} * 100 / std::max(1, body.mustered.value);
  const int points = static_cast<int>(percent) / fight.tables().reaction.percent_a_point;
  return points > std::exchange(body.losses_tested, points);
}

tactics::Factor nerve_of(const Fight& fight, const Body& body, bool beaten) {
  const Party party = party_of(body);
  const auto morale = fight.mean_over(body, [](const Kind& kind) { return kind.style->morale; });
  const Body* const foe = nearest_enemy(fight, body);
  const bool friends_run = std::ranges::any_of(fight.bodies(party), [&](const Body& friendly) {
    return friendly.posture == Posture::fleeing && is_in_range(body, friendly, firefight_range);
  });
  tactics::Factor factor = tactics::reaction_factor(
      fight.tables(),
      {.morale = fight.whole(morale, Purpose::steadiness, body.id),
       .mustered = body.mustered,
       .lost = body.mustered - body.figures,
       .beaten = beaten,
       .flanked = is_flanked(fight, body),
       .in_square = body.formation == Formation::square,
       .cover = cover_of(fight, body, foe == nullptr ? body.at + ahead(body.facing, touching) : foe->at)});
  return factor.add(true, "earlier setbacks", -body.setbacks)
      .add(friends_run, "friends in flight", -1)
      .add(true, "charging steady troops", -fight.whole(dread_in(fight, body), Purpose::steadiness, body.id, 1))
      .add(true, "too few for the task", -fight.whole(doubt_in(fight, body), Purpose::steadiness, body.id, 2));
}

// A body tests whenever fire costs it another point, unless it is receiving a charge. A charge may thus be stopped
// short.
void test_under_fire(Fight& fight) {
  bury_the_wiped_out(fight);
  for (const Party party : both_parties) {
    for (Body& body : fight.bodies(party)) {
      if (!is_fighting(body) || body.flotilla) continue;
      const bool has_suffered = has_lost_a_point(fight, body);
      if (!has_suffered && body.posture != Posture::in_melee) continue;
      const bool locked = std::ranges::any_of(fight.state().contacts, [&](const Contact& contact) {
        return contact.target == body.id || (contact.charger == body.id && contact.rounds > 0);
      });
      if (!locked && (has_suffered || fight.roll(100, Purpose::steadiness, body.id, 3) <= dread_in(fight, body)))
        test(fight, body, false);
    }
  }
}

void test_after_melee(Fight& fight) {
  if (fight.state().contacts.empty()) return;
  for (const Party party : {Party::native, Party::imperial}) {
    for (Body& body : fight.bodies(party)) {
      if (body.posture == Posture::fleeing) pursue(fight, body);
    }
  }
  part_contacts(fight, [&](const Contact& contact) { return !is_fighting(fight.body(contact.target)); });
  bury_the_wiped_out(fight);
  for (const Party party : {Party::native, Party::imperial}) {
    for (Body& body : fight.bodies(party)) {
      if (body.posture != Posture::in_melee) continue;
      has_lost_a_point(fight, body);
      if (fight.doings(body).turn_of_melee < 0) test(fight, body, true);
    }
  }
  // A body that has only one enemy to fight turns to face him.
  std::vector<Contact>& contacts = fight.state().contacts;
  for (Contact& contact : contacts) {
    Body& target = fight.body(contact.target);
    if (std::ranges::count_if(contacts, [&](const Contact& each) { return involves(each, target); }) > 1) continue;
    contact.in_flank = false;
    if (target.formation != Formation::square) target.facing = bearing(target.at, fight.body(contact.charger).at);
  }
}

}  // namespace despatch::field
