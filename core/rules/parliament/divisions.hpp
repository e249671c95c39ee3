#pragma once

#include <vector>

#include "core/model/refusal.hpp"
#include "core/rules/engine/turn.hpp"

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

// Two-thirds of the votes cast, and half of all the members.
bool is_two_thirds(int these, int those, std::size_t members);

// Casts the given votes in every open division, and closes those that they put beyond doubt.
void count_proxies(Turn& turn);

}  // namespace despatch::rules
