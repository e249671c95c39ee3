#pragma once

#include <set>

#include "core/model/refusal.hpp"
#include "core/rules/engine/turn.hpp"

// How battles come about (§8.6).
namespace despatch::rules {

// The sides that may attack and could legally be beside Imperial troops. It looks at no secret: skipping a side that
// is not really in contact would tell the House where the natives are not.
std::set<AreaId> sides_that_might_attack(const Campaign& campaign);
// Secret: where a side really shares a box with Imperial troops.
std::set<BoxId> boxes_in_contact(const Campaign& campaign, AreaId area);

Objection check(const Campaign& campaign, SeatId seat, const command::Attack& attack);
void perform(Turn& turn, SeatId seat, const command::Attack& attack);

// A box sees one battle a month at most, so attacks come first.
void make_attacks(Turn& turn);
// The troops in a box attack the natives who hold its city or fort.
void storm_walls(Turn& turn, BoxId box, int allied_guns);
void make_searches(Turn& turn);

}  // namespace despatch::rules
