#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/rules/engine/turn.hpp"

// Who is paid what when something scores. The desk shows an award by the same sums that pay it.
namespace despatch::rules {

struct Award {
  std::vector<SeatId> seats;
  int points = 0;
  std::string reason;           // As it reads after "for".
  bool premier_shares = false;  // He has the scenario's percentage of it.
  std::optional<Prize> prize;   // If its ground pays only once.
};

// With no source at all where the scenario keeps to the printed ones.
const Scoring& scoring_of(const Campaign& campaign);

// To one side of an area's war.
Award award_to(const Campaign& campaign, AreaId area, Party party, int points, std::string reason);
// The same, less whatever the prize's ground has already paid that side.
Award award_once(const Campaign& campaign, AreaId area, const Prize& prize, std::string reason);

int take_of(const Campaign& campaign, const Award& award, SeatId seat);
void pay(Turn& turn, const Award& award);

}  // namespace despatch::rules
