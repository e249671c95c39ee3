#include "server/games/given_names.hpp"

#include <fmt/format.h>

#include "core/rules/forces/naming.hpp"
#include "server/names/names.hpp"

namespace despatch::games {
namespace {

std::optional<std::string> tidied(const std::optional<std::string>& name) {
  return name ? std::optional{names::tidy(*name)} : std::nullopt;
}

// Or a regiment raised later would bring the name's double onto the map.
std::string as_listed(const Scenario& scenario, const std::string& name) {
  const names::Likeness likeness{name};
  std::optional<std::string> found;
  const auto search = [&](const auto& kinds) {
    for (const auto& kind : kinds) {
      for (const std::string& listed : kind.names) {
        if (!found && likeness.matches(listed)) found = listed;
      }
    }
  };
  search(scenario.troops);
  search(scenario.vessels);
  return found.value_or(name);
}

std::optional<protocol::Refused> check_look(const std::optional<std::string>& name,
                                            const std::optional<std::string>& present,
                                            const std::vector<std::string>& in_use) {
  if (!name || name == present) return {};
  if (auto fault = names::fault_in(*name, longest_name)) return protocol::Refused{"bad_text", std::move(*fault)};
  const names::Likeness likeness{*name};
  for (const std::string& used : in_use) {
    if (likeness.matches(used))
      return protocol::Refused{"bad_text", fmt::format("That looks too much like “{}”. Choose another name.", used)};
  }
  return {};
}

}  // namespace

Command with_tidy_names(const Campaign& campaign, Command sent) {
  if (const auto* unit = get_if<command::NameUnit>(&sent))
    return command::NameUnit{unit->unit, as_listed(campaign.scenario(), names::tidy(unit->name))};
  if (const auto* general = get_if<command::NameGeneral>(&sent)) return command::NameGeneral{tidied(general->name)};
  if (const auto* force = get_if<command::NameForce>(&sent))
    return command::NameForce{force->area, force->force, tidied(force->name), tidied(force->leader)};
  return sent;
}

std::optional<protocol::Refused> check_looks(const Campaign& campaign, SeatId seat, const Command& accepted) {
  if (const auto* unit = get_if<command::NameUnit>(&accepted))
    return check_look(unit->name, by_id(campaign.units, unit->unit).name, rules::names_in_use(campaign, seat, *unit));
  if (const auto* general = get_if<command::NameGeneral>(&accepted))
    return check_look(general->name, campaign.general_of(seat), rules::names_in_use(campaign, seat, *general));
  const auto* const naming = get_if<command::NameForce>(&accepted);
  if (naming == nullptr) return {};
  const Force& force = by_id(campaign.outbreak(naming->area).army.forces, naming->force);
  const std::vector<std::string> in_use = rules::names_in_use(campaign, seat, *naming);
  if (auto refused = check_look(naming->name, force.name, in_use)) return refused;
  return check_look(naming->leader, force.leader, in_use);
}

}  // namespace despatch::games
