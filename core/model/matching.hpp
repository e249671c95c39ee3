#pragma once

#include <vector>

#include "core/model/battle.hpp"
#include "core/model/match.hpp"
#include "core/model/world.hpp"

// An engagement, in the terms of the battle engine. Nothing here reads a secret. The audit holds recorded battles to
// it, so a change to what it gives needs a new `engine_edition`.
namespace despatch {

Ground ground_of(const World& world, const Engagement& engagement);

// The kinds of Imperial troops present, in the order of the match's contingents. The natives' are in their arms' order.
std::vector<TroopId> troops_engaged(const Engagement& engagement);

field::Match match_of(const World& world, const Engagement& engagement);

}  // namespace despatch
