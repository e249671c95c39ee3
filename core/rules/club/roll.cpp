#include "core/rules/club/roll.hpp"

#include <algorithm>

#include "core/rules/forces/commanders.hpp"

namespace despatch::rules {

bool is_on_the_roll(const Campaign& campaign, SeatId seat) {
  return campaign.club.removals.contains(seat) || (!campaign.club.bots.contains(seat) && !campaign.is_empty(seat));
}

std::vector<SeatId> the_roll(const Campaign& campaign) {
  std::vector<SeatId> seats = the_house(campaign);
  std::erase_if(seats, [&](SeatId seat) { return !is_on_the_roll(campaign, seat); });
  return seats;
}

int votes_needed(const Campaign& campaign, int nays) {
  return std::max((static_cast<int>(the_roll(campaign).size()) / 2) + 1, 2 * nays);
}

bool is_club_matter(const Motion& motion) { return holds<measure::EndCampaign>(motion.measures); }

}  // namespace despatch::rules
