#pragma once

#include <vector>

#include "core/bots/seat_context.hpp"

namespace despatch::bots {

// Whether it lies in a land that is in arms, or on its border.
bool is_at_a_front(const SeatContext& context, BoxId box);

// This month's motions, without an officer's schemes to disband troops or march them to no war, until one comes to a
// vote. A mere proposal of that kind must not tie up troops, money or time that a war may need.
std::vector<const Motion*> serious_motions(const SeatContext& context);

}  // namespace despatch::bots
