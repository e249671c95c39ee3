#include "core/text/names.hpp"

#include "core/text/words.hpp"

namespace despatch::words {

std::string some_names(std::vector<std::string> names) {
  constexpr std::size_t most_listed = 4;
  if (const std::size_t count = names.size(); count > most_listed + 1) {
    names.resize(most_listed);
    names.push_back(fmt::format("{} more", count - most_listed));
  }
  return listed(names);
}

std::string lasting_name(const Campaign& campaign, SeatId seat) {
  const Member* const member = campaign.find_member(seat);
  const bool is_to_come =
      member != nullptr && !member->post && campaign.is_empty(seat) && campaign.club.organiser != seat;
  return is_to_come ? "A member yet to join" : campaign.name(seat);
}

std::string officer(const std::string& member, const std::optional<std::string>& general) {
  return general ? fmt::format("{} ({})", *general, member) : member;
}

std::string banner(const Banner& force) {
  return force.name.value_or("a force") + (force.leader ? " under " + *force.leader : "");
}

std::string banners(const std::vector<Banner>& forces) {
  std::vector<std::string> names;
  names.reserve(forces.size());
  for (const Banner& force : forces) names.push_back(banner(force));
  return some_names(std::move(names));
}

std::string opponents(const Campaign& campaign, const Engagement& field) {
  std::vector<std::string> regiments;
  for (const std::vector<Combatant>* present : {&field.imperial, &field.gunboats}) {
    for (const Combatant& unit : *present) regiments.push_back(unit.name);
  }
  std::string text = "For the Empire: " + some_names(std::move(regiments));
  if (!field.imperial_commanders.empty()) {
    const SeatId chief = field.imperial_commanders.front();
    if (const auto general = campaign.general_of(chief)) text += ", under " + officer(campaign.name(chief), general);
  }
  if (field.banners.empty()) return text + ".";
  return fmt::format("{}. For the {}: {}.", text, campaign.world().side_of(field.area).name, banners(field.banners));
}

}  // namespace despatch::words
