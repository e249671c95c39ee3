#pragma once

#include <span>

#include "protocol/scenario/syntax.hpp"

namespace despatch::protocol {

// Rewrites a scenario of one format as the next. It serves a club's file as well as a stored scenario, so it works on
// the tree that keeps line numbers, looks for fields with `find_field`, and leaves what is faulty for the check to
// name.
using ScenarioUpgrade = void (*)(scenario::Value& scenario);

// From format 1 on.
std::span<const ScenarioUpgrade> scenario_upgrades();

// Leaves the scenario as it is unless its format is one that has an upgrader.
void upgrade_scenario(scenario::Value& scenario, std::span<const ScenarioUpgrade> upgrades = scenario_upgrades());

}  // namespace despatch::protocol
