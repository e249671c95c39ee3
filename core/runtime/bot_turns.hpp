#pragma once

#include <vector>

#include "core/bots/style.hpp"
#include "core/model/commands.hpp"
#include "core/model/dice.hpp"
#include "core/model/events.hpp"
#include "core/rules/engine/turn.hpp"

// Seats bots at a campaign. Nothing else in this layer sees the campaign or its dice.
namespace despatch::runtime {

// What a bot in that seat would send now: see `moves`. It takes every seat outside `club.bots` for a person's.
std::vector<Command> moves_of(const Campaign& campaign, SeatId seat, const Dice& dice, bots::Styles styles);

using rules::EventObserver;

// Lets the seats in `club.bots` move, until none has anything to do or `most_commands` have had an effect.
void play_on(Campaign& campaign, const Dice& dice, bots::Styles styles, int most_commands,
             const EventObserver& observer);

void apply(Campaign& campaign, const std::vector<Event>& events, const EventObserver& observer);

// Sends the next command of a seat's standing orders. False if they have none left to send.
bool follow_standing_orders(Campaign& campaign, SeatId seat, const Dice& dice, const EventObserver& observer);
bool has_standing_commands(const Campaign& campaign, SeatId seat, const Dice& dice);

// Bots vote after the people. At a deadline they wait no longer.
void vote_at_the_last(Campaign& campaign, Instant now, const Dice& dice, const EventObserver& observer);

}  // namespace despatch::runtime
