#pragma once

#include <vector>

#include "core/model/events.hpp"

// Counting a division (§3.2), in which bots may vote but cannot overrule the people.
namespace despatch::rules {

struct DivisionCount {
  std::vector<event::VoteCast> bots_giving_way;  // Votes that change before the count, and are counted so.
  Tally tally;
  bool carried = false;
};

int votes_of(const Campaign& campaign, SeatId seat);
// What his vote counts for in one division.
int weight(const Campaign& campaign, const Motion& motion, SeatId seat);

// A person cast it, or it follows a person's.
bool is_a_persons_vote(const Campaign& campaign, const Motion& motion, SeatId seat);

// On the votes cast so far.
DivisionCount count_lobbies(const Campaign& campaign, const Motion& motion);

// Whether the votes not yet cast could no longer change the result.
bool is_beyond_doubt(const Campaign& campaign, const Motion& motion);

}  // namespace despatch::rules
