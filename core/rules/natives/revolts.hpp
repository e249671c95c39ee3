#pragma once

#include "core/rules/engine/turn.hpp"

// Risings of the Empire's own auxiliaries (§7.1).
namespace despatch::rules {

bool is_in_revolt(const Campaign& campaign, AreaId area);

// The side's auxiliaries in the area become its army.
void defect(Turn& turn, AreaId area);
// When a revolt subsides its survivors, up to the number who defected, return at the capital.
void return_defectors(Turn& turn, AreaId area, const Outbreak& revolt);

}  // namespace despatch::rules
