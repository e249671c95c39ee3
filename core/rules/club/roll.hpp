#pragma once

#include <string_view>
#include <vector>

#include "core/model/campaign.hpp"
#include "core/model/refusal.hpp"

// Who decides club matters: an early end, and whatever takes a petition.
namespace despatch::rules {

// A person holds it, even if he is away, or the organiser lately removed one from it and so might make a majority.
bool is_on_the_roll(const Campaign& campaign, SeatId seat);
std::vector<SeatId> the_roll(const Campaign& campaign);

// The organiser lately removed somebody from it. He also chose its next holder, who therefore cannot cast its club
// vote.
bool was_lately_emptied(const Campaign& campaign, SeatId seat);
// Whether a seat may itself vote on a club matter.
Objection check_club_vote(const Campaign& campaign, SeatId seat, std::string_view matter);

// The fewest votes for a club matter that carry it against so many.
int votes_needed(const Campaign& campaign, int nays);

bool is_club_matter(const Motion& motion);

}  // namespace despatch::rules
