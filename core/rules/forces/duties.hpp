#pragma once

#include <vector>

#include "core/model/refusal.hpp"
#include "core/rules/engine/turn.hpp"

// The cards that send units or the fleet somewhere.
namespace despatch::rules {

void befall(Turn& turn, const effect::SendUnits& order);
void befall(Turn& turn, const effect::SendFleet& order);

// The units that could answer this month's call: those at home first, then other regulars, then auxiliaries. Within
// each come those with no march, and then the nearest.
std::vector<UnitId> available_for_call(const Campaign& campaign);

Objection check(const Campaign& campaign, const measure::Detach& detach);
void enact(Turn& turn, const measure::Detach& detach);

// Sends whatever the House has not chosen.
void answer_call(Turn& turn);
// Starts the clock for those who have arrived, and frees those whose time is up or whose errand has lapsed.
void review_duties(Turn& turn);

}  // namespace despatch::rules
