#pragma once

#include "core/model/refusal.hpp"
#include "core/rules/engine/turn.hpp"

// Votes given to another, and members who are away.
namespace despatch::rules {

// Casts, on one open motion, every vote that follows another's. A circle abstains.
void cast_proxies(Turn& turn, MotionId id);

Objection check(const Campaign& campaign, SeatId seat, const command::GiveVote& give);
void perform(Turn& turn, SeatId seat, const command::GiveVote& give);

Objection check(const Campaign& campaign, SeatId seat, const command::GoAway& away);
void perform(Turn& turn, SeatId seat, const command::GoAway& away);

Objection check(const Campaign& campaign, SeatId seat, const command::ComeBack& back);
void perform(Turn& turn, SeatId seat, const command::ComeBack& back);

}  // namespace despatch::rules
