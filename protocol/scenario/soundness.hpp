#pragma once

#include <fmt/format.h>

#include <string>
#include <string_view>

#include "core/model/scenario.hpp"
#include "protocol/scenario/findings.hpp"

// What the rules assume of a scenario, beyond the limits of each value. Where a fault has been reported already, an id
// may name nothing.
namespace despatch::scenario {

void check_map(const Scenario& scenario, Findings& findings);
void check_rules(const Scenario& scenario, Findings& findings);
void check_tactics(const Scenario& scenario, Findings& findings);
void check_given_names(const Scenario& scenario, Findings& findings);
// It waits until the map, the areas and the troops can be read.
void check_opening(const Scenario& scenario, Findings& findings);

// Visits each item with its path.
template <class Items, class Visit>
void each_of(const Items& items, std::string_view path, Visit visit) {
  for (std::size_t index = 0; index < items.size(); ++index) visit(items[index], fmt::format("{}[{}]", path, index));
}

// The region of a box, or null if either is unknown.
const Region* region_at(const Scenario& scenario, BoxId box);
void check_port(const Scenario& scenario, BoxId box, const std::string& path, Findings& findings);

}  // namespace despatch::scenario
