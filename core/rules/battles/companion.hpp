#pragma once

#include "core/model/refusal.hpp"
#include "core/rules/engine/turn.hpp"

// A campaign's battle, played with the table companion.
namespace despatch::rules {

// That the battle's table is open, and the seat has a place at it.
Objection check_at_table(const Campaign& campaign, SeatId seat, BattleId id);
// That, besides, no report is waiting which an entry of his would leave out of date.
Objection check_may_enter(const Campaign& campaign, SeatId seat, BattleId id);

Objection check(const Campaign& campaign, SeatId seat, const command::OpenTable& open);
void perform(Turn& turn, SeatId seat, const command::OpenTable& open);

Objection check(const Campaign& campaign, SeatId seat, const command::EnterAtTable& enter);
void perform(Turn& turn, SeatId seat, const command::EnterAtTable& enter);

Objection check(const Campaign& campaign, SeatId seat, const command::TakeBack& back);
void perform(Turn& turn, SeatId seat, const command::TakeBack& back);

}  // namespace despatch::rules
