#include "core/rules/scoring/awards.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

#include "core/rules/forces/commanders.hpp"

namespace despatch::rules {
namespace {

// He placed the garrisons that his natives face. One who has just left that office has sides still due to him. In a
// House of two he could move nobody without his opponent's vote.
bool has_governed(const Campaign& campaign, SeatId seat) {
  return (holds_rank(campaign, seat, Rank::premier) || campaign.member(seat).due_sides) &&
         the_house(campaign).size() != 2;
}

}  // namespace

const Scoring& scoring_of(const Campaign& campaign) {
  static const Scoring as_printed;
  return campaign.scenario().scoring ? *campaign.scenario().scoring : as_printed;
}

Award award_to(const Campaign& campaign, AreaId area, Party party, int points, std::string reason) {
  Award award{.points = points, .reason = std::move(reason)};
  if (party == Party::imperial) {
    const std::optional<SeatId> premier = prime_minister(campaign);
    award.seats = imperial_officers(campaign, area);
    award.premier_shares = premier && !leads(campaign, *premier, area) && !has(award.seats, *premier);
    return award;
  }
  award.seats = native_commanders(campaign, area);
  if (campaign.scenario().scoring)
    std::erase_if(award.seats, [&](SeatId seat) { return has_governed(campaign, seat); });
  return award;
}

Award award_once(const Campaign& campaign, AreaId area, const Prize& prize, std::string reason) {
  const auto earlier =
      std::ranges::find_if(campaign.prizes, [&](const Prize& each) { return each.is_for_the_same(prize); });
  const int paid = earlier == campaign.prizes.end() ? 0 : earlier->points;
  Award award = award_to(campaign, area, prize.party, std::max(0, prize.points - paid), std::move(reason));
  award.prize = prize;
  return award;
}

int take_of(const Campaign& campaign, const Award& award, SeatId seat) {
  constexpr int whole = 100;
  const bool shares = award.premier_shares && holds_rank(campaign, seat, Rank::premier);
  if (!shares && !has(award.seats, seat)) return 0;
  const Post* const post = post_or_chief(campaign, seat);
  const std::int64_t scaled = std::int64_t{award.points} *
                              (shares ? scoring_of(campaign).premier_percent.value_or(0) : whole) *
                              (post == nullptr ? whole : post->points_percent.value_or(whole));
  return static_cast<int>((scaled + (whole * whole / 2)) / (std::int64_t{whole} * whole));
}

void pay(Turn& turn, const Award& award) {
  if (award.points == 0) return;
  if (award.prize) turn.emit(event::PrizeClaimed{*award.prize});
  std::vector<SeatId> seats = award.seats;
  if (award.premier_shares) seats.push_back(prime_minister(*turn).value());
  std::vector<event::PointsScored> scores;
  for (const SeatId seat : seats) {
    const int points = take_of(*turn, award, seat);
    const auto alike = std::ranges::find(scores, points, &event::PointsScored::points);
    if (alike != scores.end()) {
      alike->seats.push_back(seat);
    } else if (points > 0) {
      scores.push_back({{seat}, points, award.reason});
    }
  }
  for (event::PointsScored& scored : scores) turn.emit(std::move(scored));
}

}  // namespace despatch::rules
