#pragma once

#include <vector>

#include "core/view/view.hpp"

namespace despatch::view {

// The namings that might be open to a member. Each suggests the name that stands, and so would change nothing.
std::vector<Action> naming_candidates(const Campaign& campaign, SeatId viewer);

}  // namespace despatch::view
