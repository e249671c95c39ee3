#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/model/campaign.hpp"
#include "core/rules/scoring/awards.hpp"

namespace despatch::view {

// Something that would bring the viewer points, as things stand.
struct WayToScore {
  PointSource source = PointSource::battle;
  int points = 0;           // His own. For a battle, at even odds.
  std::optional<int> most;  // For a battle, at the longest odds.
  std::optional<AreaId> area;
  std::optional<Month> due;  // The month at whose end it is judged, or by whose end it must be done.
  std::string text;
};
DESPATCH_FIELDS(WayToScore, source, points, most, area, due, text)

// A way to score, before it is known whose it is.
struct PointsOnOffer {
  WayToScore way;
  rules::Award award;
  std::optional<rules::Award> most;
};

// Made of public facts alone.
std::vector<PointsOnOffer> points_on_offer(const Campaign& campaign);
// The one that pays most comes first.
std::vector<WayToScore> ways_to_score(const Campaign& campaign, const std::vector<PointsOnOffer>& on_offer,
                                      SeatId viewer);

}  // namespace despatch::view
