#include "core/model/regiments.hpp"

#include <algorithm>
#include <array>
#include <span>

namespace despatch {
namespace {

std::string ordinal(int number) {
  const int last = number % 100 / 10 == 1 ? 0 : number % 10;
  return std::to_string(number) + (last >= 1 && last <= 3 ? std::array{"st", "nd", "rd"}.at(last - 1) : "th");
}

// A listed name is given out once, so that a new regiment is not taken for a lost one.
std::string unused_name(Campaign& campaign, const Unit& unit) {
  const auto is_taken = [&](const std::string& name) {
    return std::ranges::any_of(campaign.units, [&](const Unit& other) { return same_name(other.name, name); });
  };
  const std::vector<std::string>& listed = campaign.world().names_for(unit.troop);
  for (int& given = campaign.names_given[unit.troop]; given < std::ssize(listed);) {
    if (const std::string& name = listed[given++]; !is_taken(name)) return name;
  }
  const std::string numbered = numbered_name(campaign.world(), unit);
  std::string name = numbered;
  for (int second = 2; is_taken(name); ++second) name = numbered + " (" + std::to_string(second) + ")";
  return name;
}

void name_recruits(Campaign& campaign, const event::UnitsRaised& raised) {
  for (Unit& unit : std::span{campaign.units}.last(raised.units.size())) {
    const auto is_older_namesake = [&](const Unit& other) {
      return &other < &unit && same_name(other.name, unit.name);
    };
    if (unit.name.empty() || std::ranges::any_of(campaign.units, is_older_namesake))
      unit.name = unused_name(campaign, unit);
  }
}

void name_combatants(Campaign& campaign, Engagement& field) {
  for (std::vector<Combatant>* present : {&field.imperial, &field.gunboats}) {
    for (Combatant& each : *present) each.name = by_id(campaign.units, each.unit).name;
  }
}

void record_battle(ServiceRecord& record, const Honour& field, const BattleResult& result, UnitId unit) {
  ++record.battles;
  for (const auto& [whose, losses] : result.imperial_losses) {
    if (whose != unit) continue;
    record.losses.killed += losses.killed;
    record.losses.wounded += losses.wounded;
    record.losses.routed += losses.routed;
    record.losses.captured += losses.captured;
  }
  if (result.victor != Victor::imperial) return;
  ++record.victories;
  if (record.honours.size() == ServiceRecord::honours_kept) record.honours.erase(record.honours.begin());
  record.honours.push_back(field);
}

void record_service(Campaign& campaign, const event::BattleDecided& decided) {
  const Engagement& field = by_id(campaign.battles, decided.battle).engagement;
  for (Unit& unit : campaign.units) {
    const auto is_among = [&](const std::vector<Combatant>& present) {
      return std::ranges::find(present, unit.id, &Combatant::unit) != present.end();
    };
    if (!is_among(field.imperial) && !is_among(field.gunboats)) continue;
    record_battle(unit.service ? *unit.service : unit.service.emplace(), {field.box, campaign.month}, decided.result,
                  unit.id);
  }
}

}  // namespace

bool same_name(std::string_view one, std::string_view other) {
  const auto small = [](char letter) { return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter; };
  return std::ranges::equal(one, other, {}, small, small);
}

std::string numbered_name(const World& world, const Unit& unit) {
  return ordinal(unit.id.value) + " " + world.unit_name(unit.troop);
}

void keep_regiments(Campaign& campaign, const Event& event) {
  if (const auto* raised = get_if<event::UnitsRaised>(&event)) name_recruits(campaign, *raised);
  if (const auto* began = get_if<event::BattleBegan>(&event))
    name_combatants(campaign, by_id(campaign.battles, began->id).engagement);
  if (const auto* decided = get_if<event::BattleDecided>(&event)) record_service(campaign, *decided);
}

}  // namespace despatch
