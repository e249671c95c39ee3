#pragma once

#include <string>

#include "core/model/matching.hpp"

// An engagement, in the terms of the tabletop. Nothing here reads a secret, so bots and briefings may use it.
namespace despatch::rules {

// "British infantry no. 3".
std::string name_on_table(const World& world, const Combatant& unit);

// Whether there are few enough units, guns and boats to list one by one.
bool fits_a_table(const World& world, const Engagement& engagement);

// The forces as units, guns and boats, before the first entry. They must fit.
Tabletop set_out(const World& world, const Engagement& engagement);

}  // namespace despatch::rules
