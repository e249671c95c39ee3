#pragma once

#include "core/model/refusal.hpp"
#include "core/rules/engine/turn.hpp"

// §13.2.
namespace despatch::rules {

Objection check(const Campaign& campaign, const measure::Borrow& borrow);
void enact(Turn& turn, const measure::Borrow& borrow);

Objection check(const Campaign& campaign, const measure::Repay& repay);
void enact(Turn& turn, const measure::Repay& repay);

// Each December from the year after a loan was taken.
void charge_interest(Turn& turn);
// A December surplus repays debt before it lapses.
void repay_from_surplus(Turn& turn);

// Puts the emergency loan to the House if the month would end in the red and there is credit left. Says whether it did.
bool move_emergency_loan(Turn& turn);

}  // namespace despatch::rules
