#pragma once

#include "core/rules/scoring/awards.hpp"

// A card's deadline, with points at stake.
namespace despatch::rules {

void befall(Turn& turn, const effect::Objective& objective);

effect::Objective terms_of(const World& world, const RunningObjective& objective);
Award for_objective(const Campaign& campaign, const RunningObjective& objective, bool met);

// At a month's end. Call it before the success dice, which may take an army off the map, and again after them.
void settle_objectives_met(Turn& turn);
void settle_objectives_missed(Turn& turn);

}  // namespace despatch::rules
