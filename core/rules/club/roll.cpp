#include "core/rules/club/roll.hpp"

#include <algorithm>

#include "core/rules/engine/checks.hpp"
#include "core/rules/forces/commanders.hpp"

namespace despatch::rules {

bool is_on_the_roll(const Campaign& campaign, SeatId seat) {
  return was_lately_emptied(campaign, seat) || (!campaign.club.bots.contains(seat) && !campaign.is_empty(seat));
}

std::vector<SeatId> the_roll(const Campaign& campaign) {
  std::vector<SeatId> seats = the_club(campaign);
  std::erase_if(seats, [&](SeatId seat) { return !is_on_the_roll(campaign, seat); });
  return seats;
}

bool was_lately_emptied(const Campaign& campaign, SeatId seat) { return campaign.club.removals.contains(seat); }

Objection check_club_vote(const Campaign& campaign, SeatId seat, std::string_view matter) {
  if (campaign.club.bots.contains(seat)) return refuse(Reason::no_vote, "Only people vote on {}.", matter);
  if (!was_lately_emptied(campaign, seat)) return {};
  return refuse(Reason::no_vote, "For 30 days after a member is removed, nobody else can vote on {} in his seat.",
                matter);
}

int votes_needed(const Campaign& campaign, int nays) {
  return std::max((static_cast<int>(the_roll(campaign).size()) / 2) + 1, 2 * nays);
}

bool is_club_matter(const Motion& motion) { return holds<measure::EndCampaign>(motion.measures); }

}  // namespace despatch::rules
