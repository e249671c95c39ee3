#pragma once

#include <map>
#include <vector>

#include "core/bots/seat_context.hpp"

namespace despatch::bots {

using Units = std::vector<const view::ImperialUnit*>;

// Where a unit stands, or will once its march ends.
BoxId station_of(const view::ImperialUnit& unit);

// The army sorted by what the norms ask of it. Units in an area in arms, or on duty, are in no list.
struct Garrisons {
  std::map<AreaId, Units> kept;
  std::map<AreaId, Presence> lacking;
  Units spare;
};

// With `generous`, garrisons keep all that the maximum allows, and not just the minimum.
Garrisons review_garrisons(const SeatContext& context, bool generous);

}  // namespace despatch::bots
