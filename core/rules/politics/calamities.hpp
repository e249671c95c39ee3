#pragma once

#include "core/rules/engine/turn.hpp"

// The storms and diseases on the cards.
namespace despatch::rules {

void befall(Turn& turn, const effect::Storm& storm);
void befall(Turn& turn, const effect::HorseSickness& sickness);
void befall(Turn& turn, const effect::Epidemic& epidemic);

}  // namespace despatch::rules
