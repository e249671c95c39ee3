#pragma once

#include <string>

#include "core/model/refusal.hpp"
#include "core/rules/engine/turn.hpp"

// §13.
namespace despatch::rules {

void charge(Turn& turn, Expense expense, std::string item, int count, Pounds price);

// The new year: its budget and its revenues.
void set_budget(Turn& turn);
void pay_revenue(Turn& turn, AreaId area);
Pounds yearly_revenue(const Campaign& campaign);

// In hand now, before this month's upkeep.
Pounds cash(const Campaign& campaign);
// What could still be borrowed.
Pounds credit(const Campaign& campaign);

// This month's sheet as things stand.
ExpenseSheet expense_sheet(const Campaign& campaign);
void close_accounts(Turn& turn);

// What a new unit's upkeep adds up to by the end of the year.
Pounds upkeep_until_december(const Campaign& campaign, TroopId troop);

// `promised` is what the House has already voted and not yet spent.
Objection check_affordable(const Campaign& campaign, Pounds cost, Pounds promised = {});

}  // namespace despatch::rules
