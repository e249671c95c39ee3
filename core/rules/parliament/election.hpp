#pragma once

#include <vector>

#include "core/model/refusal.hpp"
#include "core/rules/engine/turn.hpp"

// Forming the government (§3).
namespace despatch::rules {

// Those who could be elected now. A ballot may name an empty seat too, in case it is taken before the count.
std::vector<SeatId> candidates(const Campaign& campaign);

Objection check(const Campaign& campaign, SeatId seat, const command::CastBallot& ballot);
void perform(Turn& turn, SeatId seat, const command::CastBallot& ballot);

// Elects the Prime Minister from the ballots cast, and deals the other posts.
void count_ballots(Turn& turn);

Objection check(const Campaign& campaign, SeatId seat, const command::Appoint& appoint);
void perform(Turn& turn, SeatId seat, const command::Appoint& appoint);

}  // namespace despatch::rules
