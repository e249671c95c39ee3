#pragma once

#include <map>
#include <optional>

#include "core/model/refusal.hpp"
#include "core/rules/engine/turn.hpp"

// Votes given to another, and members who are away.
namespace despatch::rules {

// The first in the chain of holders from `seat` who has voted himself, or else the last. Empty for a circle.
std::optional<SeatId> voter_for(const Campaign& campaign, SeatId seat, const std::map<SeatId, Vote>& own_votes);

// Records a vote, unless it is on record already.
void cast_once(Turn& turn, const event::VoteCast& vote);

// Casts, on one open motion, every vote that follows another's. A circle abstains.
void cast_proxies(Turn& turn, MotionId id);

// For a seat that is changing hands: ends each proxy and deputy's charge that was given to its holder.
void end_trusts_in(Turn& turn, SeatId holder);
// Ends those whose holder has gone: a deputy who is away himself, or anybody who has left.
void end_unheld_trusts(Turn& turn);

Objection check(const Campaign& campaign, SeatId seat, const command::GiveVote& give);
void perform(Turn& turn, SeatId seat, const command::GiveVote& give);

Objection check(const Campaign& campaign, SeatId seat, const command::GoAway& away);
void perform(Turn& turn, SeatId seat, const command::GoAway& away);

Objection check(const Campaign& campaign, SeatId seat, const command::ComeBack& back);
void perform(Turn& turn, SeatId seat, const command::ComeBack& back);

}  // namespace despatch::rules
