#pragma once

#include <vector>

#include "core/view/view.hpp"

namespace despatch::view {

// Marks the actions to which a person should be prompted. `awaited` would not do: it promises a program a way to the
// end of the window, whoever else ought to act first, and leaves out whatever holds no window open.
void mark_to_do(const Campaign& campaign, SeatId viewer, std::vector<Action>& actions);

}  // namespace despatch::view
