#pragma once

#include "core/model/refusal.hpp"
#include "core/rules/engine/turn.hpp"

// The organiser's hand on the clock.
namespace despatch::rules {

// Whether the zone exists is for the caller to ask, who has the zones.
Objection check(const Campaign& campaign, SeatId seat, const command::SetPacing& set);
void perform(Turn& turn, SeatId seat, const command::SetPacing& set);

Objection check(const Campaign& campaign, SeatId seat, const command::SetPaused& set);
void perform(Turn& turn, SeatId seat, const command::SetPaused& set);

Objection check(const Campaign& campaign, SeatId seat, const command::Extend& extend);
void perform(Turn& turn, SeatId seat, const command::Extend& extend);

}  // namespace despatch::rules
