#pragma once

#include <optional>

#include "core/model/refusal.hpp"
#include "core/rules/engine/turn.hpp"

// Giving standing orders, and when they wake. What they then do is decided from a view, in core/bots.
namespace despatch::rules {

Objection check(const Campaign& campaign, SeatId seat, const command::SetStandingOrders& set);
void perform(Turn& turn, SeatId seat, const command::SetStandingOrders& set);

// Drops the orders that can no longer act, and sets a short secret delay for those that have new business. Whether an
// order's condition holds plays no part, so its timing tells nothing.
void review_standing_orders(Turn& turn, Instant now, const Dice& dice);

std::optional<Instant> wake_of(const Campaign& campaign, SeatId seat);

}  // namespace despatch::rules
