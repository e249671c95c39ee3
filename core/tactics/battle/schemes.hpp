#pragma once

#include <vector>

#include "core/model/field_sight.hpp"
#include "core/model/tactics.hpp"

namespace despatch::field {

// The orders that a commander thinks worth considering this round. All are legal, and the first keeps to his plan.
std::vector<Orders> schemes_for(const Tactics& tables, const Sight& sight);

}  // namespace despatch::field
