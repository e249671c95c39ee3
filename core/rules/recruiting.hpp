#pragma once

#include <set>

#include "core/model/refusal.hpp"
#include "core/rules/turn.hpp"

// Raising, disbanding (§10.1) and refilling (§11.5) Imperial units.
namespace despatch::rules {

inline constexpr int most_units_raised = 20;

// Puts units at full strength on the map.
std::set<UnitId> muster(Turn& turn, TroopId troop, int count, BoxId box);

Objection check(const Campaign& campaign, const measure::Raise& raise);
void carry_out(Turn& turn, const measure::Raise& raise);

// Whether a unit is at its depot, or has been voted a march there.
bool is_bound_for_depot(const Campaign& campaign, const Unit& unit);
Objection check(const Campaign& campaign, const measure::Disband& disband);
void carry_out(Turn& turn, const measure::Disband& disband);

void replace_losses(Turn& turn);

}  // namespace despatch::rules
