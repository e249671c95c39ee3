#include "protocol/stored/upgrades/scenario_upgrader.hpp"

#include <array>

#include "core/model/scenario.hpp"

namespace despatch::protocol {

std::span<const ScenarioUpgrade> scenario_upgrades() {
  static constexpr std::array<ScenarioUpgrade, 0> upgrades{};
  static_assert(upgrades.size() == scenario_format - 1, "Each earlier format needs an upgrader");
  return upgrades;
}

void upgrade_scenario(scenario::Value& scenario, std::span<const ScenarioUpgrade> upgrades) {
  for (int from = 1; const ScenarioUpgrade upgrade : upgrades) {
    scenario::Value* const format = find_field(scenario, "format");
    if (format != nullptr && format->text == std::to_string(from)) {
      format->text = std::to_string(from + 1);
      upgrade(scenario);
    }
    ++from;
  }
}

}  // namespace despatch::protocol
