#pragma once

#include "core/bots/seat_context.hpp"

namespace despatch::bots {

// A sensible commander's marches and searches, in each area where he is in command.
Commands field_orders(const SeatContext& context);

}  // namespace despatch::bots
