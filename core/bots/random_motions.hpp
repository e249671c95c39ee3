#pragma once

#include "core/bots/desk.hpp"

namespace despatch::bots {

// One motion of any kind on offer, or none.
Commands random_motion(const Desk& desk);

// Any of the set questions about those boxes.
Question random_question(const Desk& desk, const std::vector<BoxId>& boxes);

// From one to four of them.
std::set<UnitId> random_units(const Desk& desk, std::string_view label, const std::vector<UnitId>& units);

}  // namespace despatch::bots
