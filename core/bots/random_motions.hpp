#pragma once

#include "core/bots/seat_context.hpp"

namespace despatch::bots {

// One motion of any kind on offer, or none.
Commands random_motion(const SeatContext& context);

// Any of the set questions about those boxes.
Question random_question(const SeatContext& context, const std::vector<BoxId>& boxes);

// From one to four of them.
std::set<UnitId> random_units(const SeatContext& context, std::string_view label, const std::vector<UnitId>& units);

}  // namespace despatch::bots
