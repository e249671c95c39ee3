#pragma once

#include <vector>

#include "core/bots/seat_context.hpp"

namespace despatch::bots {

// Whether it ends in a land that is in arms, or on its border.
bool goes_to_a_war(const SeatContext& context, const measure::March& march);

// This month's motions, without an officer's schemes to disband troops or march them to no war, until one comes to a
// vote. The House will hardly have them, and they must not tie up troops, money or time meanwhile.
std::vector<const Motion*> serious_motions(const SeatContext& context);

}  // namespace despatch::bots
