#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "core/model/lookup.hpp"
#include "core/tactics/battle/phases.hpp"
#include "core/tactics/mechanics/fire.hpp"
#include "core/text/phrases.hpp"

namespace despatch::field {
namespace {

template <class... Arguments>
Refusal bad(fmt::format_string<Arguments...> sentence, Arguments&&... arguments) {
  return {Reason::bad_order, fmt::format(sentence, std::forward<Arguments>(arguments)...)};
}

bool is_a_facing(std::optional<int> facing) { return !facing || (*facing >= 0 && *facing <= 360); }

bool is_on_the_field(const Layout& layout, Point point) {
  return point.x >= 0 && point.y >= 0 && point.x <= layout.width && point.y <= layout.depth;
}

Objection check_placement(const Sight& sight, Party party, const Placement& placement, int number) {
  if (placement.ranks.size() != sight.match.array(party).troops.size())
    return bad("Body {} must give a number of figures for each kind of your troops.", number);
  if (std::ranges::any_of(placement.ranks, [](Figures figures) { return figures < Figures{}; }) ||
      std::ranges::none_of(placement.ranks, [](Figures figures) { return figures > Figures{}; }))
    return bad("Body {} needs at least one figure, and no number below nought.", number);
  if (!is_on_the_field(sight.layout, placement.at) || !contains(sight.layout.zone(party), placement.at))
    return bad("Body {} is outside the ground on which you may deploy.", number);
  if (!is_a_facing(placement.facing)) return bad("Body {} must face from 0 to 360 degrees.", number);
  return {};
}

// Every figure is placed once, and on the side of the walls where the map left it.
Objection check_numbers(const Sight& sight, Party party, const std::vector<Placement>& placements) {
  const bool has_works = works_of(sight.layout, party) != nullptr;
  for (std::size_t kind = 0; const Contingent& troops : sight.match.array(party).troops) {
    std::int64_t placed = 0;
    std::int64_t outside = 0;
    for (const Placement& placement : placements) {
      placed += placement.ranks[kind].value;
      outside += is_inside_works(sight.layout, party, placement.at) ? 0 : placement.ranks[kind].value;
    }
    if (placed != troops.figures.value)
      return bad("You have {} of {}, and have placed {}.", words::counted(troops.figures.value, "figure"), troops.name,
                 placed);
    if (has_works && outside != troops.outside.value) {
      return bad("Of the {}, {} must start inside the walls and {} outside.", troops.name,
                 (troops.figures - troops.outside).value, troops.outside.value);
    }
    ++kind;
  }
  return {};
}

Objection check_deployment(const Sight& sight, Party party, const std::vector<Placement>& placements) {
  if (placements.empty()) return {};
  if (sight.round > 0) return bad("The army is already deployed.");
  const int room = room_for_bodies(sight.match.array(party));
  if (std::ssize(placements) > room) return bad("Your troops may form {} bodies at most.", room);
  for (std::size_t nth = 0; nth < placements.size(); ++nth) {
    if (auto objection = check_placement(sight, party, placements[nth], static_cast<int>(nth) + 1)) return objection;
    for (std::size_t earlier = 0; earlier < nth; ++earlier) {
      if (is_within(placements[earlier].at, placements[nth].at, touching - 1))
        return bad("Bodies {} and {} stand on the same ground.", earlier + 1, nth + 1);
    }
  }
  return check_numbers(sight, party, placements);
}

std::string why_not_aboard(const Fight& fight, const Body& body) {
  const int room = room_aboard(fight, party_of(body));
  if (room == 0) return "have no boat with room for them";
  const int needed = room_needed_by(fight, body);
  return fmt::format("need room for {}{}, and the boats have room for {}", words::counted(needed, "figure"),
                     needed > body.figures.value ? ", since a rider counts as two" : "", room);
}

std::string why_not(const Fight& fight, const Body& body, Task task) {
  if (body.posture == Posture::in_melee) return "cannot leave a melee";
  if (body.flotilla) return "can only steam, hold and fire";
  if (body.posture == Posture::aboard) return "must land first";
  switch (task) {
    case Task::build: return body.mounted ? "must dismount to build" : "have a breastwork already";
    case Task::draw_ammunition: return "have no ammunition to draw, or no room for it";
    case Task::mount: return body.mounted ? "are in the saddle already" : "have not all got mounts";
    case Task::dismount: return "are not mounted";
    case Task::embark: return why_not_aboard(fight, body);
    default: return "are not afloat";
  }
}

Objection check_aim(const Fight& fight, const Sight& sight, const Body& body, const BodyOrder& order) {
  const std::string name = name_of(fight.state(), body);
  if (order.task == Task::go && !order.to) return bad("{} must be told where to go.", name);
  if (order.to && !is_on_the_field(sight.layout, *order.to)) return bad("{} cannot go to a place off the field.", name);
  if (order.to && !body.flotilla && feature_at(sight.layout, *order.to, Landmark::river) != nullptr)
    return bad("{} cannot march into the river.", name);
  if (!order.target)
    return order.task == Task::charge ? Objection{bad("{} must be told whom to charge.", name)} : std::nullopt;
  // An enemy who is hidden is refused in the same words as one who does not exist.
  const Marker* const target = find_id(sight.markers, *order.target);
  if (target == nullptr || owner_of(target->id) == party_of(body)) return bad("{} can see no such enemy.", name);
  const Body& enemy = fight.body(target->id);
  if (order.task != Task::charge)
    return is_fighting(enemy) ? std::nullopt : Objection{bad("{} are already out of the fight.", target->name)};
  if (holds_ground(enemy) || (enemy.posture == Posture::fleeing && body.mounted)) return {};
  return bad("{} cannot catch {}.", name, target->name);
}

Objection check_order(const Fight& fight, const Sight& sight, const Body& body, const BodyOrder& order) {
  const std::string name = name_of(fight.state(), body);
  if (!is_fighting(body)) return bad("{} are out of the fight.", name);
  if (!has(tasks_open_to(fight, body), order.task)) return bad("{} {}.", name, why_not(fight, body, order.task));
  if (order.formation && !has(formations_open_to(fight, body), *order.formation))
    return bad("{} cannot take that formation.", name);
  if (!is_a_facing(order.facing)) return bad("{} must face from 0 to 360 degrees.", name);
  if (order.fire == Firing::rapid && party_of(body) != Party::imperial)
    return bad("Only Imperial troops can use rapid fire.");
  if (order.burst && !body.machine_gun) return bad("{} have no machine gun.", name);
  if (order.burst && (*order.burst < 1 || *order.burst > tactics::longest_burst))
    return bad("A burst is from 1 to {} rounds.", tactics::longest_burst);
  return check_aim(fight, sight, body, order);
}

Objection check_army(const Sight& sight, Party party, const Orders& orders) {
  if (orders.plan && party_of(orders.plan->tactic) != party)
    return Refusal{Reason::bad_plan, "That is a plan for the other side."};
  if (orders.withdraw && sight.round == 0) return bad("The army cannot break off before it has deployed.");
  return check_deployment(sight, party, orders.deployment);
}

}  // namespace

std::vector<Task> tasks_open_to(const Fight& fight, const Body& body) {
  std::vector<Task> tasks{Task::plan, Task::hold};
  const auto allow = [&](bool may, Task task) {
    if (may) tasks.push_back(task);
  };
  const bool is_free = holds_ground(body) && body.posture != Posture::in_melee;
  const auto wants = [](const Ammunition& store) { return store.spent > 0 && store.on_animals > 0; };
  allow(is_free || body.flotilla, Task::go);
  allow(is_free, Task::charge);
  allow(is_free, Task::fall_back);
  allow(is_free && !body.mounted && !body.breastwork, Task::build);
  allow(is_free && ((wants(body.rounds) && body.rounds.held < fight.traits(body).rounds) || wants(body.shells) ||
                    (body.machine_gun && wants(body.machine_gun->magazines))),
        Task::draw_ammunition);
  allow(is_free && !body.mounted && fight.traits(body).can_ride, Task::mount);
  allow(is_free && body.mounted, Task::dismount);
  allow(is_free && room_needed_by(fight, body) <= room_aboard(fight, party_of(body)), Task::embark);
  allow(body.posture == Posture::aboard, Task::land);
  return tasks;
}

std::vector<Formation> formations_open_to(const Fight& fight, const Body& body) {
  if (!holds_ground(body) || body.posture == Posture::in_melee) return {body.formation};
  if (!fight.traits(body).drilled) return {Formation::column, Formation::skirmish};
  if (body.mounted) return {Formation::column, Formation::line, Formation::skirmish};
  return {Formation::column, Formation::line, Formation::square, Formation::skirmish};
}

}  // namespace despatch::field

namespace despatch::tactics {

Objection check_orders(const Tactics& tables, const field::Sight& sight, const field::Orders& orders) {
  if (!sight.party) return Refusal{Reason::not_yours, "You command nobody in this battle."};
  if (sight.finish) return Refusal{Reason::battle_closed, "The battle is over."};
  const Party party = *sight.party;
  if (auto objection = field::check_army(sight, party, orders)) return objection;
  field::State state = field::imagine(tables, sight);
  field::Fight fight{tables, state, 0};
  field::issue_orders(fight, party, {.plan = orders.plan, .deployment = orders.deployment});
  for (std::size_t nth = 0; nth < orders.deployment.size(); ++nth) {
    const field::Body& body = fight.bodies(party)[nth];
    if (!has(field::formations_open_to(fight, body), body.formation))
      return field::bad("{} cannot take that formation.", field::name_of(state, body));
  }
  std::set<field::BodyId> ordered;
  for (const field::BodyOrder& order : orders.bodies) {
    const field::Body* const body = find_id(fight.bodies(party), order.body);
    if (body == nullptr) return Refusal{Reason::not_yours, "That is not one of your bodies."};
    if (!ordered.insert(order.body).second) return field::bad("{} have two orders.", field::name_of(state, *body));
    if (auto objection = field::check_order(fight, sight, *body, order)) return objection;
  }
  return {};
}

}  // namespace despatch::tactics
