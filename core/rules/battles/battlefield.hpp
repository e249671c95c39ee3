#pragma once

#include <string>
#include <vector>

#include "core/model/battle.hpp"
#include "core/model/world.hpp"
#include "core/tactics/battle/match.hpp"

// An engagement, in the terms of the tabletop. Nothing here reads a secret, so bots and briefings may use it.
namespace despatch::rules {

Ground ground_of(const World& world, const Engagement& engagement);

// "British infantry no. 3".
std::string name_on_table(const World& world, const Combatant& unit);

// The kinds of Imperial troops present, in the order of the match's contingents. The natives' are in their arms' order.
std::vector<TroopId> troops_engaged(const Engagement& engagement);

tactics::Match match_of(const World& world, const Engagement& engagement);

// Whether there are few enough units, guns and boats to list one by one.
bool fits_a_table(const World& world, const Engagement& engagement);

// The forces as units, guns and boats, before the first entry. They must fit.
Tabletop set_out(const World& world, const Engagement& engagement);

}  // namespace despatch::rules
