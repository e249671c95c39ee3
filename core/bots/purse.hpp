#pragma once

#include "core/bots/desk.hpp"

namespace despatch::bots {

// This month and those after it that the year's budget must cover.
int months_to_fund(const Desk& desk);

// The balance to expect when the year or the campaign ends, at today's running costs and with average cards.
Pounds year_end_balance(const Desk& desk);

}  // namespace despatch::bots
