#pragma once

#include <map>

#include "core/rules/engine/turn.hpp"

// Who fills what post, in a club of any size (§3.5).
namespace despatch::rules {

// By the members' wishes, in an order drawn by lot. Generals' posts are filled before auxiliaries', and members for
// whom none is left get none.
std::map<SeatId, PostId> deal_posts(Turn& turn, SeatId premier);

// Gives everyone his post, native sides and commission. Members without a post serve under a general, and stand-ins
// take what the club cannot fill.
void take_posts(Turn& turn, const std::map<SeatId, PostId>& posts);

}  // namespace despatch::rules
