#include "core/rules/engine/victory.hpp"

#include <algorithm>

#include "core/rules/forces/commanders.hpp"
#include "core/rules/parliament/confidence.hpp"
#include "core/text/words.hpp"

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
    for (const SeatId seat : the_house(*turn)) {
      const int years = turn->member(seat).months_as_premier / months_in_year;
      if (years == 0) continue;
      turn.emit(event::PointsScored{{seat},
                                    years * turn->rule_tables().premiership_points_a_year,
                                    words::counted(years, "year") + " as " + turn->words().premier});
    }
  }
  outcome.winners = the_club(*turn);
  // The Empire's ruin is a defeat for all who had a part in it.
  if (ending != Ending::term_served)
    std::erase_if(outcome.winners, [&](SeatId seat) { return !is_native_only(*turn, seat); });
  if (!outcome.winners.empty()) {
    const auto points = [&](SeatId seat) { return turn->member(seat).points; };
    const int best = points(std::ranges::max(outcome.winners, {}, points));
    std::erase_if(outcome.winners, [&](SeatId seat) { return points(seat) < best; });
  }
  turn.emit(event::CampaignEnded{std::move(outcome)});
}

bool is_ended_by_vote(const Campaign& campaign, Ending ending) {
  return ending == Ending::term_served && has_voted_to_end(campaign);
}

}  // namespace despatch::rules
