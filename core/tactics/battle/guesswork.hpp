#pragma once

#include <vector>

#include "core/model/field_sight.hpp"
#include "core/model/tactics.hpp"

namespace despatch::field {

// The battle as it may really stand, for each plan that would explain what a side sees. There is at least one.
std::vector<State> guesses_at(const Tactics& tables, const Sight& sight);

}  // namespace despatch::field
