#pragma once

#include <set>
#include <vector>

#include "core/model/refusal.hpp"
#include "core/rules/engine/turn.hpp"

// The window in which sides that were in arms before the opening enter their forces, unseen by the organiser.
namespace despatch::rules {

// Whether the opening has them in arms from an earlier month, and does not give their forces.
bool has_unknown_forces(const Opening& opening, AreaId area);
// All that the scenario's tables could have raised by the opening.
Figures most_natives(const World& world, const Opening& opening, AreaId area);

std::set<AreaId> sides_to_muster(const Campaign& campaign);

Army army_of(const Campaign& campaign, const std::vector<OpeningForce>& forces);
std::vector<OpeningForce> forces_in(const Army& army);

Objection check(const Campaign& campaign, SeatId seat, const command::EnterForces& entry);
void perform(Turn& turn, SeatId seat, const command::EnterForces& entry);

// A side in arms that has no forces gets those with which it would have risen (§7). Then the first month begins.
void close_muster(Turn& turn);

}  // namespace despatch::rules
