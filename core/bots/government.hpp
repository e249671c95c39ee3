#pragma once

#include "core/bots/seat_context.hpp"

// How a sensible bot acts in the House. It uses only public facts there, so its acts tell nothing of its natives.
namespace despatch::bots {

// The Prime Minister's one motion of the month, if anything needs doing.
Commands programme(const SeatContext& context);

Vote considered_vote(const SeatContext& context, const Motion& motion);

}  // namespace despatch::bots
