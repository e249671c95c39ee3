#pragma once

#include <map>

#include "core/bots/troops.hpp"

namespace despatch::bots {

// The army sorted by what the norms ask of it. Units that are at war, on duty or named in a motion are in no list.
struct Garrisons {
  std::map<AreaId, Units> kept;
  std::map<AreaId, Presence> lacking;
  Units spare;
};

// With `generous`, garrisons keep all that the maximum allows, and not just the minimum.
Garrisons review_garrisons(const SeatContext& context, bool generous);

Figures short_of_the_norms(const World& world, AreaId area, const Units& garrison);

}  // namespace despatch::bots
