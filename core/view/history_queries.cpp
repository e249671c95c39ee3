#include "core/view/history_queries.hpp"

#include <utility>

#include "core/view/viewing.hpp"

namespace despatch::view {

bool is_news(const Entry& entry) { return entry.kind != Topic::said && entry.kind != Topic::table; }

View past_view(const Campaign& now, SeatId viewer, Campaign then, std::optional<Campaign> before_peace) {
  const auto as_known = [&](Campaign campaign) {
    const bool had_ended = std::exchange(campaign.outcome, now.outcome).has_value();
    View known = facts_of(campaign, viewer);
    if (!had_ended) known.outcome.reset();
    known.standing_orders.clear();  // They were a person's, who may since have left the seat.
    return known;
  };
  View past = as_known(std::move(then));
  if (before_peace) past.sides = as_known(*std::move(before_peace)).sides;
  return past;
}

}  // namespace despatch::view
