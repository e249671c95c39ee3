#pragma once

#include <string>
#include <vector>

#include "core/model/refusal.hpp"
#include "core/rules/engine/turn.hpp"
#include "core/rules/forces/marches.hpp"
#include "core/rules/parliament/commitments.hpp"

// What every kind of measure has: a legality, a cost, and an effect when carried.
namespace despatch::rules {

// For the measures of one motion, together.
Objection check_measures(Commitments& promised, const std::vector<Measure>& measures);
bool is_money_measure(const Measure& measure);
Majority majority_for(const std::vector<Measure>& measures);

// The rest take a measure that has passed its check.

std::string wording(const Campaign& campaign, const Measure& measure);
std::vector<Itinerary> itineraries(const Campaign& campaign, const Measure& measure);
// With the upkeep that it adds until December.
Pounds cost_of(const Campaign& campaign, const Measure& measure);

// A measure that has become illegal since it was tabled lapses.
void enact_motion(Turn& turn, const Motion& motion);
// Phase G: what this month's carried motions left for after the marches.
void carry_out_works(Turn& turn);

}  // namespace despatch::rules
