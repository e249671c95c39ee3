#pragma once

#include <set>
#include <string>
#include <vector>

#include "core/model/refusal.hpp"
#include "core/rules/engine/turn.hpp"

// Raising and disbanding units (§10.1), building gunboats (§10.3), and refilling or merging short units (§11.5).
namespace despatch::rules {

inline constexpr int most_units_raised = 20;

// Puts units at full strength on the map.
std::set<UnitId> muster(Turn& turn, TroopId troop, int count, BoxId box, const std::vector<std::string>& names = {});
// As many as the Empire has room for.
void befall(Turn& turn, const effect::LandUnits& landing);

Objection check(const Campaign& campaign, const measure::Raise& raise);
// For a raising that names a march.
Destination destination_of(const Campaign& campaign, const measure::Raise& raise);
// What one unit costs on the day that it is raised.
Pounds price_of(const Campaign& campaign, TroopId troop);
void carry_out(Turn& turn, const measure::Raise& raise);

// Whether a unit is at its depot, or has been voted a march there.
bool is_bound_for_depot(const Campaign& campaign, const Unit& unit);
Objection check(const Campaign& campaign, const measure::Disband& disband);
void carry_out(Turn& turn, const measure::Disband& disband);

// Short units of one kind in a box fill each other up, and those left empty are gone.
void merge_short_units(Turn& turn, BoxId box);
void replace_losses(Turn& turn);

}  // namespace despatch::rules
