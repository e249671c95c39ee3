#include "core/rules/engine/hold_ups.hpp"

#include <algorithm>

#include "core/rules/battles/battle_roles.hpp"
#include "core/rules/engine/windows.hpp"

namespace despatch::rules {

std::vector<SeatId> members_awaited(const Campaign& campaign) {
  std::vector<SeatId> seats = waiting_on(campaign);
  const auto is_played_by_a_bot = [&](SeatId seat) { return campaign.is_bot(seat); };
  std::erase_if(seats, [&](SeatId seat) { return campaign.club.bots.contains(seat); });
  if (!std::ranges::all_of(seats, is_played_by_a_bot)) std::erase_if(seats, is_played_by_a_bot);
  return seats;
}

std::vector<SeatId> held_up_by(const Campaign& campaign) {
  std::vector<SeatId> seats;
  for (const Battle& battle : campaign.battles) {
    for (const SeatId seat : awaited_for(campaign, battle)) {
      if (!has(seats, seat)) seats.push_back(seat);
    }
  }
  return seats.empty() ? members_awaited(campaign) : seats;
}

}  // namespace despatch::rules
