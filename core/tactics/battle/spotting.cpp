#include <algorithm>
#include <iterator>

#include "core/tactics/battle/phases.hpp"

namespace despatch::field {
namespace {

// Natives and skirmishers can lie hidden until they move or fire.
int seen_from(const Fight& fight, const Body& body) {
  const Party party = party_of(body);
  if (const std::optional<int> stealth = fight.host(party).unseen_beyond; stealth && !body.flotilla) return *stealth;
  if (fight.is_dark()) return sight_by_night;
  const bool hides = body.lying_low && (party == Party::native || body.formation == Formation::skirmish) &&
                     feature_at(fight.layout(), body.at, Landmark::scrub) != nullptr;
  return hides ? sight_into_scrub : sight_by_day;
}

bool is_seen(const Fight& fight, const Body& body) {
  if (body.posture == Posture::gone) return false;
  const int range = seen_from(fight, body);
  return std::ranges::any_of(fight.enemies_of(body), [&](const Body& enemy) {
    return is_fighting(enemy) && is_in_range(body, enemy, range) &&
           has_line_of_sight(fight.layout(), enemy.at, body.at);
  });
}

// An army that got close takes the enemy by surprise. One that did not stands in confusion for a turn.
void raise_the_alarm(const Fight& fight, Party party) {
  Host& host = fight.host(party);
  State& state = fight.state();
  const auto found =
      std::ranges::find_if(host.bodies, [&](const Body& body) { return !body.flotilla && is_seen(fight, body); });
  if (found == host.bodies.end()) {
    if (state.dawn > 0 && !fight.is_dark()) host.unseen_beyond.reset();
    return;
  }
  const bool surprise = std::exchange(host.unseen_beyond, {}) < found_out_at;
  (surprise ? fight.host(other(party)).off_guard_until : host.held_up_until) = fight.turn() + 1;
  if (fight.is_dark()) state.dawn = fight.turn();
  fight.tell(surprise ? Deed::surprise : Deed::found_out, host.bodies.front());
}

// Whether each must have seen the other, to judge by their markers alone. Any body in scrub may be lying low, and one
// that has given ground or broken is no longer as it was when the armies looked about.
bool are_face_to_face(const Layout& layout, bool dark, const Marker& one, const Marker& another) {
  const auto is_plain_to = [&](const Marker& body, const Marker& enemy) {
    const int by_day = feature_at(layout, body.at, Landmark::scrub) == nullptr ? sight_by_day : sight_into_scrub;
    return body.posture < Posture::falling_back &&
           is_within(body.at, enemy.at, (dark ? sight_by_night : by_day) + touching) &&
           has_line_of_sight(layout, enemy.at, body.at);
  };
  return owner_of(one.id) != owner_of(another.id) && is_plain_to(one, another) && is_plain_to(another, one);
}

}  // namespace

std::vector<Marker> plain_to_both(const Layout& layout, bool dark, const std::vector<Marker>& seen) {
  std::vector<Marker> plain;
  std::ranges::copy_if(seen, std::back_inserter(plain), [&](const Marker& one) {
    return std::ranges::any_of(seen,
                               [&](const Marker& another) { return are_face_to_face(layout, dark, one, another); });
  });
  return plain;
}

void look_about(const Fight& fight) {
  for (const Party party : both_parties) {
    if (fight.host(party).unseen_beyond) raise_the_alarm(fight, party);
  }
  for (const Party party : both_parties) {
    for (Body& body : fight.bodies(party)) body.seen = is_seen(fight, body);
  }
}

}  // namespace despatch::field
