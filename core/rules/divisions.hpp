#pragma once

#include <vector>

#include "core/model/refusal.hpp"
#include "core/rules/turn.hpp"

// How the House votes (§3.2).
namespace despatch::rules {

int votes_of(const Campaign& campaign, SeatId seat);
std::vector<MotionId> open_motions(const Campaign& campaign);

// That a motion exists and is not yet over.
Objection check_pending(const Campaign& campaign, MotionId id);

Objection check(const Campaign& campaign, SeatId seat, const command::CastVote& vote);
void perform(Turn& turn, SeatId seat, const command::CastVote& vote);

void abstain_on_open_motions(Turn& turn, SeatId seat);
// Decides a division on the votes cast so far.
void close_division(Turn& turn, MotionId id);

}  // namespace despatch::rules
