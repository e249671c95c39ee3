#pragma once

#include "core/bots/seat_context.hpp"

namespace despatch::bots {

// A sensible bot's motions for the month, all at once. They rest on public facts alone, and so tell nothing of its
// natives or its orders.
Commands business(const SeatContext& context);

}  // namespace despatch::bots
