#pragma once

#include <string>
#include <vector>

#include "core/model/campaign.hpp"
#include "core/model/talk.hpp"

// A matter is what a notice asks of its reader. The notice is true for as long as its matter is open.
namespace despatch::view {

// Their keys. A rewind opens a window under a new number, so nothing from before it is taken for open.
std::string move_matter(const Campaign& campaign);
std::string vote_matter(const Campaign& campaign, MotionId motion);
std::string seconder_matter(MotionId motion);
std::string round_matter(const Battle& battle);
std::string talk_matter(Channel channel);

// Nobody is called to a move that his standing orders may yet make.
std::vector<SeatId> those_to_prompt(const Campaign& campaign);
std::vector<SeatId> those_to_vote(const Campaign& campaign, const Motion& motion);
std::vector<SeatId> those_to_second(const Campaign& campaign, const Motion& motion);
// The people whom a spectator sees awaited. To leave out those with standing orders would betray the orders.
std::vector<SeatId> those_publicly_awaited(const Campaign& campaign);

struct Matters {
  std::vector<std::string> open;
  int waiting = 0;  // His move, his votes, his rounds and his unread letters.
};

Matters matters_of(const Campaign& campaign, SeatId seat);
// Those of which the club's own channels are told.
std::vector<std::string> public_matters(const Campaign& campaign);

}  // namespace despatch::view
