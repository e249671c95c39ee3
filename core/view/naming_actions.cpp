#include "core/view/naming_actions.hpp"

#include "core/rules/forces/commanders.hpp"
#include "core/rules/forces/naming.hpp"

namespace despatch::view {

std::vector<Action> naming_candidates(const Campaign& campaign, SeatId viewer) {
  if (campaign.club.bots.contains(viewer)) return {};
  std::vector<Action> actions{{"Name your general", false, command::NameGeneral{campaign.general_of(viewer)}}};
  Choices own{.units = rules::units_to_name(campaign, viewer)};
  if (!own.units.empty()) {
    const Unit& first = by_id(campaign.units, own.units.front());
    actions.push_back({"Name a regiment", false, command::NameUnit{first.id, first.name}, std::move(own)});
  }
  for (const auto& [area, province] : campaign.provinces) {
    if (!province.outbreak || !rules::leads(campaign, viewer, area) || province.outbreak->army.forces.empty()) continue;
    const Force& first = province.outbreak->army.forces.front();
    actions.push_back({"Name a force of the " + campaign.world().side_of(area).name, false,
                       command::NameForce{area, first.id, first.name, first.leader}});
  }
  return actions;
}

}  // namespace despatch::view
