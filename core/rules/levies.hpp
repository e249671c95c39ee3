#pragma once

#include "core/rules/turn.hpp"

// How native armies grow and shrink.
namespace despatch::rules {

// Phase C (§7): mobilisation in an outbreak's first month, reinforcement after.
void raise_levy(Turn& turn, AreaId area);

// Phase I (§12).
void suffer_attrition(Turn& turn, AreaId area);

// §11.2: one gun for so many figures, to the nearest, with halves rounded up.
int guns_for(Figures figures, std::optional<Figures> figures_per_gun);

}  // namespace despatch::rules
