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

// Carries out a command to which there is no objection, as far as the next window that waits on somebody. False if it
// changed nothing.
bool obey(Turn& turn, SeatId seat, const Command& command);

// Both of those, on a copy of the campaign.
Decision decide(const Campaign& campaign, SeatId seat, const Command& command, const Dice& dice,
                Sender sender = Sender::person);

// Casts the votes that follow others, fights the rounds that are ready, and closes each window that then waits on
// nobody.
void move_on(Turn& turn);

}  // namespace despatch::rules
