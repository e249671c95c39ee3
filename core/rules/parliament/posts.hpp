#pragma once

#include <map>

#include "core/rules/engine/turn.hpp"

// Who fills what post, in a club of any size (§3.5).
namespace despatch::rules {

// A general's post or a native one: it is always filled, and members without a post serve under it.
bool is_a_command(const Post& post);

// The native posts that members have put first, given out by lot before the election, in which they then have no part.
// One of `candidates` is always left to stand.
std::map<SeatId, PostId> claim_native_posts(Turn& turn, std::vector<SeatId> candidates);

// Adds to those already `dealt`, by the members' wishes, in an order drawn by lot. Commands are filled before
// auxiliaries' posts, and members for whom none is left get none.
std::map<SeatId, PostId> deal_posts(Turn& turn, SeatId premier, std::map<SeatId, PostId> dealt);

// Gives everyone his post, native sides and commission. Members without a post serve under a command, and stand-ins
// take what the club cannot fill.
void take_posts(Turn& turn, const std::map<SeatId, PostId>& posts);

}  // namespace despatch::rules
