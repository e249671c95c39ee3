#pragma once

#include "core/model/refusal.hpp"
#include "core/rules/engine/turn.hpp"

namespace despatch::rules {

Objection check(const Campaign& campaign, SeatId seat, const command::WriteArticle& article);
void perform(Turn& turn, SeatId seat, const command::WriteArticle& article);

Objection check(const Campaign& campaign, SeatId seat, const command::WithdrawArticle& withdrawal);
void perform(Turn& turn, SeatId seat, const command::WithdrawArticle& withdrawal);

}  // namespace despatch::rules
