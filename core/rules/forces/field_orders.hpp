#pragma once

#include <set>

#include "core/model/refusal.hpp"
#include "core/rules/engine/turn.hpp"

// What officers order without a vote in an area in arms (§8). Only that area's officers know of it beforehand.
namespace despatch::rules {

// The units to which an officer may give a march now, while `commander` has the command in the area.
std::vector<UnitId> units_under(const Campaign& campaign, SeatId seat, SeatId commander, AreaId area);

Objection check(const Campaign& campaign, SeatId seat, const command::OrderMarch& order);
void perform(Turn& turn, SeatId seat, const command::OrderMarch& order);

Objection check(const Campaign& campaign, SeatId seat, const command::CancelMarch& cancel);
void perform(Turn& turn, SeatId seat, const command::CancelMarch& cancel);

Objection check(const Campaign& campaign, SeatId seat, const command::OrderSearch& order);
void perform(Turn& turn, SeatId seat, const command::OrderSearch& order);

// Ends each standing search that a leader of natives may know. A sitting must follow, in which to order another.
void review_searches(Turn& turn);

// Returns the units that it moved.
std::set<UnitId> carry_out_field_orders(Turn& turn);

}  // namespace despatch::rules
