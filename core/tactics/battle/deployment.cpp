#include <algorithm>
#include <array>
#include <numeric>

#include "core/tactics/battle/phases.hpp"

namespace despatch::field {
namespace {

using Ranks = std::vector<Figures>;

Figures sum_of(const Ranks& ranks) { return std::accumulate(ranks.begin(), ranks.end(), Figures{}); }

// Deals the figures round the bodies like cards, so that results change smoothly with numbers.
std::vector<Placement> dealt_into(int bodies, const Ranks& ranks) {
  bodies = std::min(bodies, sum_of(ranks).value);
  std::vector<Placement> placements(bodies);
  for (int place = 0; Placement & placement : placements) {
    placement.ranks.reserve(ranks.size());
    int dealt = bodies - 1 - place++;
    for (const Figures figures : ranks) {
      placement.ranks.push_back({((dealt + figures.value) / bodies) - (dealt / bodies)});
      dealt += figures.value;
    }
  }
  return placements;
}

Formation formation_under(const Fight& fight, Party party, bool mounted) {
  const Tactic tactic = fight.host(party).plan.tactic;
  if (tactic == Tactic::square && !mounted) return Formation::square;
  if (tactic == Tactic::skirmish || (tactic == Tactic::ambush && fight.habits(party).dismounts))
    return Formation::skirmish;
  return party == Party::imperial || fight.habits(party).drilled ? Formation::line : Formation::column;
}

// From the middle outwards, so that those who come last are on the flanks.
void line_up(std::vector<Placement>& placements, const Patch& ground) {
  const int count = static_cast<int>(placements.size());
  const int spacing = std::min(body_spacing, 2 * (ground.half_width - inches(1)) / std::max(1, count - 1));
  for (int nth = 0; Placement & placement : placements) {
    const int half_steps = count % 2 == 0 ? (nth / 2 * 2) + 1 : (nth + 1) / 2 * 2;
    placement.at = ground.centre + Point{half_steps * spacing / 2 * (nth++ % 2 == 0 ? -1 : 1), 0};
  }
}

// A field gun's range is worth a little more, so an army must not lose one because a few better troops have joined it.
bool takes_a_machine_gun(const Array& array) {
  return array.machine_gun && array.guns > 0 && std::ranges::all_of(array.troops, [&](const Contingent& troops) {
           return troops.style == array.troops.front().style;
         });
}

// Guns go to the largest share of figures that is still without one.
void share_guns(const Fight& fight, Party party) {
  const Array& array = fight.state().match.array(party);
  std::vector<Body>& bodies = fight.bodies(party);
  if (bodies.empty()) return;
  int guns = array.guns;
  if (takes_a_machine_gun(array) && fight.machine_gun() != nullptr) {
    bodies.front().machine_gun.emplace();
    --guns;
  }
  std::int64_t figures_left = figures_in(array).value;
  for (Body& body : bodies) {
    body.guns = static_cast<int>(((std::int64_t{guns} * body.figures.value) + figures_left - 1) / figures_left);
    guns -= body.guns;
    figures_left -= body.figures.value;
  }
}

void launch_boats(const Fight& fight, Party party) {
  const Array& array = fight.state().match.array(party);
  const Feature* const river = river_of(fight.layout());
  if (!has_boats(array) || river == nullptr) return;
  std::vector<Body>& bodies = fight.bodies(party);
  const BodyId id{first_body_of(party).value + static_cast<int>(bodies.size())};
  bodies.push_back({.id = id,
                    .ranks = Ranks(array.troops.size()),
                    .at = {river->patch.centre.x, fight.layout().zone(party).centre.y},
                    .facing = forward_for(party),
                    .formation = Formation::column,
                    .order = {id},
                    .guns = array.boat_guns,
                    .flotilla = Flotilla{std::max(1, array.boats)}});
}

int chance_of_stealth(const Fight& fight, Party party) {
  const Ground& ground = fight.state().match.ground;
  const Tactic against = fight.host(other(party)).plan.tactic;
  if (party == Party::imperial)
    return night_march - (against == Tactic::ambush || against == Tactic::envelop ? warning_from_pickets : 0);
  const int in_the_field = ground.rough ? ambush_in_rough : ambush_in_the_open;
  return (fight.state().match.imperial.works == Cover::open ? in_the_field : ambush_of_walls) -
         (ground.outposts * warning_from_an_outpost) - (against == Tactic::square ? warning_from_a_square : 0);
}

}  // namespace

std::vector<Placement> usual_deployment(const Fight& fight, Party party) {
  return deployment_in(fight, party, usual_bodies);
}

std::vector<Placement> deployment_in(const Fight& fight, Party party, int bodies) {
  const Array& array = fight.state().match.array(party);
  const Feature* const works = works_of(fight.layout(), party);
  const int all = figures_in(array).value;
  if (all == 0) return {};
  Ranks foot(array.troops.size());
  Ranks riders = foot;
  Ranks outside = foot;
  for (std::size_t kind = 0; const Contingent& troops : array.troops) {
    if (works != nullptr) outside[kind] = troops.outside;
    (troops.mount == Mount::foot ? foot : riders)[kind] = troops.figures - outside[kind];
    ++kind;
  }
  // Too few of either arm to make a body go with the other.
  for (const auto& [few, many] : {std::pair{&riders, &foot}, std::pair{&foot, &riders}}) {
    if (sum_of(*few).value * 11 >= sum_of(*many).value) continue;
    for (std::size_t kind = 0; kind < few->size(); ++kind) (*many)[kind] += std::exchange((*few)[kind], {});
  }

  // Each group's share of the bodies is rounded up.
  const int groups = static_cast<int>(std::ranges::count_if(
      std::array{&foot, &riders, &outside}, [](const Ranks* ranks) { return sum_of(*ranks) > Figures{}; }));
  bodies = std::min(bodies, room_for_bodies(array) - groups + 1);
  const auto bodies_of = [&](const Ranks& ranks) {
    return dealt_into(((sum_of(ranks).value * bodies) + all - 1) / all, ranks);
  };
  std::vector<Placement> placements = bodies_of(foot);
  std::ranges::move(bodies_of(riders), std::back_inserter(placements));
  line_up(placements, works == nullptr ? fight.layout().zone(party) : works->patch);
  std::vector<Placement> beyond = bodies_of(outside);
  Patch glacis = fight.layout().zone(party);
  glacis.centre = glacis.centre + ahead(forward_for(party), glacis.half_depth);
  line_up(beyond, glacis);
  std::ranges::move(beyond, std::back_inserter(placements));
  return placements;
}

void fill_pouches(const Fight& fight, Body& body) {
  const auto issue_of = [&](int rounds) {
    return Ammunition{rounds, party_of(body) == Party::imperial ? rounds * issues_on_the_animals : 0};
  };
  body.rounds = issue_of(fight.traits(body).rounds);
  if (body.guns > 0) body.shells = issue_of(fight.field_gun().rounds);
  if (body.machine_gun) body.machine_gun->magazines = issue_of(fight.machine_gun()->rounds);
}

void deploy(Fight& fight, Party party, const std::vector<Placement>& placements) {
  std::vector<Body>& bodies = fight.bodies(party);
  bodies.clear();
  bodies.reserve(placements.size() + 1);
  for (BodyId id = first_body_of(party); const Placement& placement : placements) {
    const Figures figures = sum_of(placement.ranks);
    bodies.push_back({.id = id,
                      .ranks = placement.ranks,
                      .figures = figures,
                      .mustered = figures,
                      .troops = static_cast<int>(std::ranges::max_element(placement.ranks) - placement.ranks.begin()),
                      .at = placement.at,
                      .facing = nearest_facing(placement.facing.value_or(forward_for(party))),
                      .order = {id}});
    id = id.next();
  }
  share_guns(fight, party);
  launch_boats(fight, party);
  fight.take_stock();
  for (std::size_t nth = 0; Body & body : bodies) {
    fill_pouches(fight, body);
    if (body.flotilla) continue;
    const std::optional<Formation> asked = placements[nth++].formation;
    body.mounted = fight.traits(body).can_ride && !fight.habits(party).dismounts && asked != Formation::square;
    body.formation = asked.value_or(formation_under(fight, party, body.mounted));
  }
}

void issue_orders(Fight& fight, Party party, const Orders& orders) {
  Host& host = fight.host(party);
  if (orders.plan) host.plan = *orders.plan;
  if (fight.state().round == 0)
    deploy(fight, party, orders.deployment.empty() ? usual_deployment(fight, party) : orders.deployment);
  for (const BodyOrder& order : orders.bodies) {
    Body& body = fight.body(order.body);
    if (order.task != body.order.task && order.task != Task::plan) body.turns_at_work = 0;
    body.order = order;
    // A body that could never arrive would never again turn to face the enemy.
    if (order.to) body.order.to = nearest_in(dry_land(fight.layout()), *order.to);
  }
}

void begin_stealth(const Fight& fight) {
  State& state = fight.state();
  for (const Party party : both_parties) {
    Host& host = fight.host(party);
    if (host.plan.tactic != Tactic::night && host.plan.tactic != Tactic::ambush) continue;
    const BodyId army = first_body_of(party);
    const bool by_night = party == Party::imperial || state.match.imperial.works != Cover::open;
    if (by_night) state.dawn = longest_night;
    const int close = by_night ? sight_by_night : inches(6) + fight.roll(inches(8), Purpose::stealth, army, 1);
    host.unseen_beyond =
        fight.roll(100, Purpose::stealth, army) <= chance_of_stealth(fight, party) ? close : found_out_at;
  }
}

}  // namespace despatch::field
