#pragma once

#include <vector>

#include "core/bots/seat_context.hpp"

namespace despatch::runtime {

// The commands that a seat's standing orders send now. Like a bot they know only his view, and they send what he
// could have sent by hand.
std::vector<Command> standing_commands(const bots::SeatContext& context);

// Whether a motion concerns the viewer's theatre: its places, its troops, or the House itself.
bool touches_my_theatre(const bots::SeatContext& context, const Motion& motion);

}  // namespace despatch::runtime
