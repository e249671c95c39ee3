#pragma once

#include <vector>

#include "core/bots/seat_context.hpp"

namespace despatch::bots {

// Whether it lies in a land that is in arms, or on its border.
bool is_at_a_front(const SeatContext& context, BoxId box);

// Whether it awaits an answer or a vote, or has carried.
inline bool is_alive(const Motion& motion) {
  return motion.status == MotionStatus::proposed || motion.status == MotionStatus::open ||
         motion.status == MotionStatus::carried;
}

// This month's motions, without an officer's schemes to disband troops or march them to no war, unless one is open or
// has carried. A mere proposal of that kind must not tie up troops, money or time that a war may need.
std::vector<const Motion*> serious_motions(const SeatContext& context);

}  // namespace despatch::bots
