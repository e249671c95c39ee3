#include <algorithm>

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

}  // namespace

void look_about(const Fight& fight) {
  for (const Party party : both_parties) {
    if (fight.host(party).unseen_beyond) raise_the_alarm(fight, party);
  }
  for (const Party party : both_parties) {
    for (Body& body : fight.bodies(party)) body.seen = is_seen(fight, body);
  }
}

}  // namespace despatch::field
