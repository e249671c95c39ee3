#pragma once

#include <vector>

#include "core/model/refusal.hpp"
#include "core/rules/engine/turn.hpp"
#include "core/rules/parliament/lobbies.hpp"

// How the House votes (§3.2).
namespace despatch::rules {

std::vector<MotionId> open_motions(const Campaign& campaign);

// That a motion exists and is not yet over.
Objection check_pending(const Campaign& campaign, MotionId id);

// The line that may go with a motion or a vote.
Objection check_reason(const std::optional<std::string>& reason);

Objection check(const Campaign& campaign, SeatId seat, const command::CastVote& vote);
void perform(Turn& turn, SeatId seat, const command::CastVote& vote);

bool owes_a_vote(const Campaign& campaign, const Motion& motion, SeatId seat);
void abstain_on_open_motions(Turn& turn, SeatId seat);
// Decides a division on the votes cast so far.
void close_division(Turn& turn, MotionId id);

// Casts the given votes in every open division, and closes those that are beyond doubt.
void recount_divisions(Turn& turn);

}  // namespace despatch::rules
