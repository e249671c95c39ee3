#pragma once

#include <optional>

#include "core/rules/club/club_calendar.hpp"
#include "core/rules/engine/turn.hpp"

// Setting the clocks, and what happens when they run out.
namespace despatch::rules {

// While every person is away or gone, the bots wait and the clock stands still.
bool has_somebody_at_home(const Campaign& campaign);

// Brings the deadlines into line with the game. It follows every step, and mostly finds nothing to do.
void keep_time(Turn& turn, const RealTime& real_time);

// The next moment at which `meet_deadlines` has work.
std::optional<Instant> next_deadline(const Campaign& campaign);

bool is_out_of_time(const Campaign& campaign, MotionId motion, Instant now);

// Does whatever has fallen due: removals, returns, reminders, petitions, divisions and the window itself.
void meet_deadlines(Turn& turn, const RealTime& real_time);

// When an open division closes at the latest.
std::optional<Instant> deadline_of(const Campaign& campaign, MotionId motion);
// When the present round of an online battle is fought at the latest.
std::optional<Instant> deadline_of(const Campaign& campaign, BattleId battle);
// The window's, or that of an earlier round which waits on this seat.
std::optional<Instant> deadline_for(const Campaign& campaign, SeatId seat);

}  // namespace despatch::rules
