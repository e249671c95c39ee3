#pragma once

#include <string>
#include <vector>

#include "core/model/refusal.hpp"
#include "core/rules/engine/turn.hpp"

// Phase D: a side's order sheet. Nothing on it moves until the window closes.
namespace despatch::rules {

// Carries out one order on `army`, or objects and leaves it as it was.
Objection follow(const Campaign& campaign, AreaId area, Army& army, const NativeOrder& order);
// The army as its present sheet would leave it.
Army planned_army(const Campaign& campaign, AreaId area);
std::string wording(const World& world, const NativeOrder& order);

Objection check(const Campaign& campaign, SeatId seat, const command::NativeOrders& orders);
void perform(Turn& turn, SeatId seat, const command::NativeOrders& orders);

void carry_out_sheet(Turn& turn, AreaId area);

}  // namespace despatch::rules
