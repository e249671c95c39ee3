#pragma once

#include "core/rules/engine/turn.hpp"

// How native armies grow and shrink.
namespace despatch::rules {

// Phase C (§7): mobilisation in an outbreak's first month, reinforcement after. A revolt begins with its defectors
// alone.
void raise_levy(Turn& turn, AreaId area);

// Phase I (§12).
void suffer_attrition(Turn& turn, AreaId area);

}  // namespace despatch::rules
