#pragma once

#include <vector>

#include "core/model/campaign.hpp"

// Whom people are told that the game waits on. `waiting_on` is the stricter list, on which a window closes.
namespace despatch::rules {

// `waiting_on` without the bots, who only ever wait for a person. While everyone is away it has those who are away.
std::vector<SeatId> members_awaited(const Campaign& campaign);

// The same, but a disputed battle waits on whoever must settle it, who may be an organiser without a seat.
std::vector<SeatId> held_up_by(const Campaign& campaign);

}  // namespace despatch::rules
