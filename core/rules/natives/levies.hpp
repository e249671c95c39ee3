#pragma once

#include "core/rules/engine/turn.hpp"

// How native armies grow and shrink.
namespace despatch::rules {

// A side's first levy (§7.2), if it has a table for one.
void mobilise(Turn& turn, AreaId area);

// Phase C (§7): mobilisation in an outbreak's first month, reinforcement after. A revolt begins with its defectors
// alone.
void raise_levy(Turn& turn, AreaId area);
// The guns of this month's cards go to the largest force, which keeps them as it does those that it takes.
void hand_out_guns(const Campaign& campaign, AreaId area, Army& army);

// Phase I (§12).
void suffer_attrition(Turn& turn, AreaId area);

}  // namespace despatch::rules
