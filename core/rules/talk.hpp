#pragma once

#include "core/model/refusal.hpp"
#include "core/rules/turn.hpp"

// Words for the record, which change nothing in the game.
namespace despatch::rules {

Objection check(const Campaign& campaign, SeatId seat, const command::Say& say);
void perform(Turn& turn, SeatId seat, const command::Say& say);

Objection check(const Campaign& campaign, SeatId seat, const command::Annotate& note);
void perform(Turn& turn, SeatId seat, const command::Annotate& note);

}  // namespace despatch::rules
