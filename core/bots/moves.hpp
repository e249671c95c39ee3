#pragma once

#include "core/bots/seat_context.hpp"
#include "core/bots/style.hpp"

namespace despatch::bots {

// What a bot sends now, in order; nothing if it has finished or is waiting for a person. Each command is legal as the
// view stands, but one that closes a division or a window may leave those after it stale.
Commands moves(const SeatContext& context, Styles styles);

// Its votes on the open motions, whoever has yet to vote.
std::vector<Command> last_votes(const SeatContext& context);

}  // namespace despatch::bots
