#include "core/rules/victory.hpp"

#include <algorithm>

#include "core/rules/command.hpp"
#include "core/rules/words.hpp"

namespace despatch::rules {

Month last_month(const Campaign& campaign) { return campaign.scenario().start + (campaign.settings().months - 1); }

std::optional<Ending> ending_reached(const Campaign& campaign) {
  if (std::ranges::all_of(campaign.provinces, [](const auto& each) { return each.second.independent; })) {
    return Ending::empire_lost;
  }
  if (campaign.month >= last_month(campaign)) return Ending::term_served;
  return {};
}

void score_campaign(Turn& turn, Ending ending) {
  Outcome outcome{.ending = ending};
  if (ending == Ending::term_served) {
    const int years = (turn->month - turn->scenario().start + 1) / months_in_year;
    if (years > 0) {
      turn.emit(event::PointsScored{{prime_minister(*turn).value()},
                                    years * turn->tables().premiership_points_a_year,
                                    words::counted(years, "year") + " as Prime Minister"});
    }
    const int best = std::ranges::max(turn->members, {}, &Member::points).points;
    for (const Member& member : turn->members) {
      if (member.points == best) outcome.winners.push_back(member.seat);
    }
  }
  turn.emit(event::CampaignEnded{std::move(outcome)});
}

}  // namespace despatch::rules
