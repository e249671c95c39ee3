#pragma once

#include <vector>

#include "core/tactics/battle/engine.hpp"

namespace despatch::field {

// The orders that a commander thinks worth considering this round. All are legal, and the first keeps to his plan.
std::vector<Orders> schemes_for(const Tactics& tables, const Sight& sight, tactics::Stride stride);

}  // namespace despatch::field
