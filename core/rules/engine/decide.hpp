#pragma once

#include <variant>
#include <vector>

#include "core/model/dice.hpp"
#include "core/model/events.hpp"
#include "core/model/refusal.hpp"
#include "core/rules/engine/turn.hpp"

namespace despatch::rules {

// No events means that the command changed nothing.
using Decision = std::variant<std::vector<Event>, Refusal>;

// Why `decide` would refuse a command.
Objection objection_to(const Campaign& campaign, SeatId seat, const Command& command);

// The events that follow from a command, as far as the next window that waits on somebody.
Decision decide(const Campaign& campaign, SeatId seat, const Command& command, const Dice& dice,
                Sender sender = Sender::person);

// Casts the votes that follow others, fights the rounds that are ready, and closes each window that then waits on
// nobody.
void move_on(Turn& turn);

}  // namespace despatch::rules
