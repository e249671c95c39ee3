#pragma once

#include <vector>

#include "core/bots/seat_context.hpp"

namespace despatch::bots {

// The boxes of an area, other than its capital, on whose holding a card's points now hang, for either side.
std::vector<BoxId> prized_boxes(const SeatContext& context, AreaId area);

}  // namespace despatch::bots
