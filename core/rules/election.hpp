#pragma once

#include <map>

#include "core/model/refusal.hpp"
#include "core/rules/turn.hpp"

// Forming the government (§3).
namespace despatch::rules {

Objection check(const Campaign& campaign, SeatId seat, const command::CastBallot& ballot);
void perform(Turn& turn, SeatId seat, const command::CastBallot& ballot);

// Elects the Prime Minister from the ballots cast, and deals the other posts.
void count_ballots(Turn& turn);
// Gives each member his post, its native sides and a commission.
void take_posts(Turn& turn, const std::map<SeatId, PostId>& posts);

Objection check(const Campaign& campaign, SeatId seat, const command::Appoint& appoint);
void perform(Turn& turn, SeatId seat, const command::Appoint& appoint);

}  // namespace despatch::rules
