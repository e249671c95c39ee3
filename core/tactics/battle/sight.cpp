#include <algorithm>

#include "core/model/lookup.hpp"
#include "core/tactics/battle/phases.hpp"
#include "core/tactics/mechanics/morale.hpp"

namespace despatch::field {
namespace {

int chance_to_stand(const Fight& fight, const Body& body) {
  const int factor = nerve_of(fight, body, false).total();
  int throws = 0;
  for (int dice = 0; dice < 36; ++dice)
    throws +=
        tactics::reaction(fight.tables(), (dice / 6) + (dice % 6) + 2 + factor) == tactics::Reaction::stands ? 1 : 0;
  return throws * 100 / 36;
}

Scope scope_of(const Fight& fight, const Body& body, bool own) {
  const auto from_the_centre = [](int range) { return range == 0 ? 0 : range + touching; };
  const int guns =
      std::max(body.guns > 0 ? reach_of(fight.field_gun()) : 0, body.machine_gun ? reach_of(*fight.machine_gun()) : 0);
  Scope scope{.body = body.id,
              .range = from_the_centre(fight.traits(body).range),
              .gun_range = from_the_centre(guns),
              .arc = arc_of(fight, body),
              .move = holds_ground(body) ? stride_of(fight, body, Pace::normal) : 0,
              .charge = holds_ground(body) ? from_the_centre(stride_of(fight, body, Pace::charge)) : 0,
              .cover = cover_of(fight, body, body.at + ahead(body.breastwork.value_or(body.facing), touching))};
  if (body.flotilla) scope.move = inches(21);  // The mean of a steamer's six dice.
  if (!own) return scope;
  if (!body.flotilla) scope.nerve = chance_to_stand(fight, body);
  scope.tasks = tasks_open_to(fight, body);
  scope.formations = formations_open_to(fight, body);
  scope.firings = {Firing::hold, Firing::at_will};
  if (party_of(body) == Party::imperial) scope.firings.push_back(Firing::rapid);
  return scope;
}

// A commander knows that he is stealing up, but neither how near he will get nor whether he has been seen.
Host as_its_commander_knows(Host host) {
  if (host.unseen_beyond) host.unseen_beyond = sight_by_night;
  for (Body& body : host.bodies) body.seen = false;
  return host;
}

// The enemy's figures are taken to be shared among his troops of that arm as they were at the start.
std::vector<Figures> likely_ranks(const Array& array, const Marker& marker) {
  std::vector<Figures> ranks(array.troops.size());
  if (marker.boats) return ranks;
  const auto is_alike = [&](const Contingent& troops) {
    return (troops.mount == Mount::foot) == (array.troops.at(marker.troops).mount == Mount::foot);
  };
  std::int64_t all = 0;
  for (const Contingent& troops : array.troops) all += is_alike(troops) ? troops.figures.value : 0;
  Figures left = marker.figures;
  for (std::size_t kind = 0; const Contingent& troops : array.troops) {
    if (is_alike(troops))
      left -= ranks[kind] = {static_cast<int>(std::int64_t{marker.figures.value} * troops.figures.value / all)};
    ++kind;
  }
  ranks.at(marker.troops) += left;
  return ranks;
}

Body body_behind(const Array& array, const Marker& marker) {
  return {.id = marker.id,
          .ranks = likely_ranks(array, marker),
          .figures = marker.figures,
          .mustered = marker.mustered,
          .troops = marker.troops,
          .at = marker.at,
          .facing = marker.facing,
          .formation = marker.formation,
          .posture = marker.posture,
          .mounted = marker.mounted.has_value(),
          .order = {marker.id},
          .guns = marker.guns.value_or(0),
          .machine_gun = marker.machine_gun ? std::optional{MachineGun{}} : std::nullopt,
          .flotilla = marker.boats ? std::optional{Flotilla{*marker.boats}} : std::nullopt,
          .breastwork = marker.breastwork,
          .lying_low = false,
          .seen = true};
}

Sight sight_in(const Fight& fight, std::optional<Party> party) {
  const State& state = fight.state();
  Sight sight{.party = party,
              .match = state.match,
              .layout = state.layout,
              .round = state.round,
              .turn = state.turn,
              .last_turn = nightfall,
              .dark = fight.is_dark(),
              .pause = state.pause,
              .imperial_lost = losses_of(state, Party::imperial),
              .native_lost = losses_of(state, Party::native),
              .finish = state.finish};
  for (const Party each : both_parties) {
    for (const Body& body : state.host(each).bodies) {
      if (body.posture == Posture::gone || (each != party && !body.seen)) continue;
      sight.markers.push_back(marker_of(fight, body));
    }
  }
  if (!party) sight.markers = plain_to_both(sight.layout, sight.dark, sight.markers);
  for (const Marker& marker : sight.markers) {
    if (const Body& body = fight.body(marker.id); is_fighting(body))
      sight.scopes.push_back(scope_of(fight, body, party_of(body) == party));
  }
  std::ranges::copy_if(state.contacts, std::back_inserter(sight.contacts), [&](const Contact& contact) {
    return find_id(sight.markers, contact.charger) != nullptr && find_id(sight.markers, contact.target) != nullptr;
  });
  if (party) sight.own = as_its_commander_knows(state.host(*party));
  return sight;
}

}  // namespace

State imagine(const Tactics& tables, const Sight& sight) {
  const Party party = sight.party.value_or(Party::imperial);
  const Party enemy = other(party);
  const Array& array = sight.match.array(enemy);
  State state{.match = sight.match,
              .layout = sight.layout,
              .contacts = sight.contacts,
              .round = sight.round,
              .turn = sight.turn,
              .dawn = sight.dark ? longest_night : 0,
              .pause = sight.pause};
  state.host(party) = sight.own.value_or(Host{});
  Host& host = state.host(enemy);
  host.plan = {tactics_of(enemy).front()};
  host.tolls.resize(array.troops.size());
  host.habits =
      static_cast<int>(std::ranges::max_element(array.troops, {}, &Contingent::figures) - array.troops.begin());
  for (const Marker& marker : sight.markers) {
    if (owner_of(marker.id) != enemy) continue;
    // A body's number is its place in the list, so those that are not seen leave gaps.
    for (BodyId id{first_body_of(enemy).value + static_cast<int>(host.bodies.size())}; id < marker.id; id = id.next())
      host.bodies.push_back({.id = id, .ranks = std::vector<Figures>(array.troops.size()), .posture = Posture::gone});
    host.bodies.push_back(body_behind(array, marker));
  }
  for (Body& body : state.host(party).bodies) {
    if (body.order.target && find_id(sight.markers, *body.order.target) == nullptr) lose_sight_of_target(body);
  }
  const Fight fight{tables, state, 0};
  for (Body& body : host.bodies) {
    fill_pouches(fight, body);
    has_lost_a_point(fight, body);
    // A body that has been mauled has most likely given ground.
    body.setbacks = body.losses_tested / 3;
  }
  return state;
}

}  // namespace despatch::field

namespace despatch::tactics {

field::Sight sight_of(const Tactics& tables, const field::State& state, std::optional<Party> party) {
  field::State copy = state;
  return field::sight_in(field::Fight{tables, copy, 0}, party);
}

field::Sight sight_after(const Tactics& tables, const field::Sight& sight, const field::Orders& orders) {
  if (!sight.party) return sight;
  field::State state = field::imagine(tables, sight);
  field::Fight fight{tables, state, 0};
  field::issue_orders(fight, *sight.party, orders);
  field::Sight after = field::sight_in(fight, sight.party);
  after.imperial_lost = sight.imperial_lost;
  after.native_lost = sight.native_lost;
  return after;
}

}  // namespace despatch::tactics
