#pragma once

#include <functional>

#include "tools/simulation/simulation.hpp"

namespace despatch::simulation {

// Calls `play` for each number from 1 to `count`, on a thread for each core, and sums what it adds to the totals that
// it is given. If any call throws, no more are begun, and the fault of the lowest number is thrown.
Totals on_all_cores(int count, const std::function<void(int number, Totals&)>& play);

}  // namespace despatch::simulation
