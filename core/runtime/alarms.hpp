#pragma once

#include <optional>

#include "core/rules/club/club_calendar.hpp"
#include "core/runtime/bot_turns.hpp"

// What a campaign does by itself as time passes.
namespace despatch::runtime {

// Lets the bots move, and then sets the clocks. It follows every step.
void settle(Campaign& campaign, const Dice& dice, const rules::RealTime& real_time, const EventObserver& observer);

// When `run_due` next has work. It depends on secrets, and so never reaches a client.
std::optional<Instant> next_alarm(const Campaign& campaign);

// Runs the standing orders and the deadlines that are due. A rewind is left to the caller, who has the history.
void run_due(Campaign& campaign, const Dice& dice, const rules::RealTime& real_time, const EventObserver& observer);

}  // namespace despatch::runtime
