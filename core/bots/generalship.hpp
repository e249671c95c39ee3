#pragma once

#include "core/bots/seat_context.hpp"

namespace despatch::bots {

// The next question for the spies that a sensible officer was granted, or else his marches and searches.
Commands field_orders(const SeatContext& context);

}  // namespace despatch::bots
