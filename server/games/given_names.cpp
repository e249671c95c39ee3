#include "server/games/given_names.hpp"

#include <fmt/format.h>

#include "core/rules/forces/naming.hpp"
#include "protocol/names/names.hpp"

namespace despatch::games {
namespace {

using names::NameList;

std::optional<std::string> tidied(const std::optional<std::string>& name) {
  return name ? std::optional{names::tidy(*name)} : std::nullopt;
}

NameList listed_in(const Scenario& scenario) {
  std::vector<std::string> all;
  for (const Troop& troop : scenario.troops) all.insert(all.end(), troop.names.begin(), troop.names.end());
  for (const Vessel& vessel : scenario.vessels) all.insert(all.end(), vessel.names.begin(), vessel.names.end());
  return NameList{all};
}

// Or a regiment raised later would bring the name's double onto the map.
std::string as_listed(const NameList& listed, const std::string& name) {
  return listed.like(name).value_or(names::tidy(name));
}

std::optional<protocol::Refused> check_look(const std::optional<std::string>& name, const NameList& in_use) {
  if (!name) return {};
  if (const auto fault = names::fault_in(*name, longest_name)) return protocol::Refused{"bad_text", *fault};
  const std::optional<std::string> used = in_use.like(*name);
  if (!used) return {};
  return protocol::Refused{"bad_text",
                           fmt::format("“{}” looks too much like “{}”. Choose another name.", *name, *used)};
}

std::optional<protocol::Refused> check_change(const std::optional<std::string>& name,
                                              const std::optional<std::string>& present,
                                              const std::vector<std::string>& in_use) {
  return name == present ? std::nullopt : check_look(name, NameList{in_use});
}

// One field of each item in a position, against those before it and `in_use`.
template <class Item>
std::optional<protocol::Refused> check_each(const std::vector<Item>& items, std::optional<std::string> Item::* field,
                                            NameList in_use) {
  for (const Item& item : items) {
    if (!(item.*field)) continue;
    if (auto refused = check_look(item.*field, in_use)) return refused;
    in_use.add(*(item.*field));
  }
  return {};
}

std::optional<protocol::Refused> check_forces(const std::vector<OpeningForce>& forces, const NameList& people) {
  if (auto refused = check_each(forces, &OpeningForce::name, people)) return refused;
  return check_each(forces, &OpeningForce::leader, people);
}

std::optional<protocol::Refused> check_position(const Opening& opening) {
  for (const auto& [id, area] : opening.areas) {
    if (auto refused = area.forces ? check_forces(*area.forces, NameList{}) : std::nullopt) return refused;
  }
  return opening.units ? check_each(*opening.units, &OpeningUnit::name, NameList{}) : std::nullopt;
}

command::AnnouncePosition with_listed_names(const Scenario& scenario, command::AnnouncePosition position) {
  // A longer list is refused by the rules, and is not worth the time.
  constexpr std::size_t most_respelt = 1000;
  if (!position.opening.units || position.opening.units->size() > most_respelt) return position;
  const NameList listed = listed_in(scenario);
  for (OpeningUnit& unit : *position.opening.units) {
    if (unit.name) unit.name = as_listed(listed, *unit.name);
  }
  return position;
}

}  // namespace

Command with_tidy_names(const Campaign& campaign, Command sent) {
  if (const auto* unit = get_if<command::NameUnit>(&sent))
    return command::NameUnit{unit->unit, as_listed(listed_in(campaign.scenario()), unit->name)};
  if (const auto* general = get_if<command::NameGeneral>(&sent)) return command::NameGeneral{tidied(general->name)};
  if (const auto* force = get_if<command::NameForce>(&sent))
    return command::NameForce{force->area, force->force, tidied(force->name), tidied(force->leader)};
  if (const auto* position = get_if<command::AnnouncePosition>(&sent))
    return with_listed_names(campaign.scenario(), *position);
  return sent;
}

std::optional<protocol::Refused> check_looks(const Campaign& campaign, SeatId seat, const Command& accepted) {
  if (const auto* position = get_if<command::AnnouncePosition>(&accepted)) return check_position(position->opening);
  if (const auto* entry = get_if<command::EnterForces>(&accepted))
    return check_forces(entry->forces, NameList{rules::names_of_others(campaign, seat)});
  if (const auto* unit = get_if<command::NameUnit>(&accepted))
    return check_change(unit->name, by_id(campaign.units, unit->unit).name, rules::names_in_use(campaign, seat, *unit));
  if (const auto* general = get_if<command::NameGeneral>(&accepted))
    return check_change(general->name, campaign.general_of(seat), rules::names_in_use(campaign, seat, *general));
  const auto* const naming = get_if<command::NameForce>(&accepted);
  if (naming == nullptr) return {};
  const Force& force = by_id(campaign.outbreak(naming->area).army.forces, naming->force);
  const std::vector<std::string> in_use = rules::names_in_use(campaign, seat, *naming);
  if (auto refused = check_change(naming->name, force.name, in_use)) return refused;
  return check_change(naming->leader, force.leader, in_use);
}

}  // namespace despatch::games
