#pragma once

#include "core/bots/seat_context.hpp"

namespace despatch::bots {

// This month and those after it that the year's budget must cover.
int months_to_fund(const SeatContext& context);

// The balance to expect when the year or the campaign ends, at today's running costs and with the dated cards and
// average drawn ones.
Pounds year_end_balance(const SeatContext& context);

// How long a war is reckoned to last, and troops raised for it to be paid.
inline constexpr int months_of_war = 6;

// What may be borrowed for troops and works. The rest is kept for cards and casualties.
Pounds credit_for_war(const SeatContext& context);

// What measures will really cost. Their stated cost counts new troops' upkeep until December, and leaves out
// what is saved by sending troops home.
Pounds outlay_of(const SeatContext& context, const std::vector<Measure>& measures, Pounds stated_cost);

// The year-end balance, less what this month's motions have yet to draw. Motions from `before` on are left out.
Pounds unpledged_funds(const SeatContext& context, std::optional<MotionId> before = {});

}  // namespace despatch::bots
