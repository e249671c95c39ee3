#pragma once

#include "core/bots/seat_context.hpp"

namespace despatch::bots {

// This month and those after it that the year's budget must cover.
int months_to_fund(const SeatContext& context);

// The balance to expect when the year or the campaign ends, at today's running costs and with average cards.
Pounds year_end_balance(const SeatContext& context);

}  // namespace despatch::bots
