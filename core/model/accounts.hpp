#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/model/fields.hpp"
#include "core/model/month.hpp"
#include "core/model/quantities.hpp"

namespace despatch {

// In the order of the expense sheet (§13).
enum class Expense : std::uint8_t {
  generals,
  upkeep,
  combat_pay,
  replacements,
  sea_transport,
  fleet,
  wars,
  spies,
  bribes,
  card
};
DESPATCH_WORDS(Expense, generals, upkeep, combat_pay, replacements, sea_transport, fleet, wars, spies, bribes, card)

struct Charge {
  Expense expense = Expense::generals;
  std::string item;
  int count = 0;
  Pounds price;
  Pounds amount;
};
DESPATCH_FIELDS(Charge, expense, item, count, price, amount)

// Adds a charge to its line, keeping the sheet's order and no empty line.
void enter(std::vector<Charge>& lines, const Charge& charge);

struct ExpenseSheet {
  Month month;
  Pounds previous;
  std::vector<Charge> lines;
  Pounds total;
  Pounds balance;
};
DESPATCH_FIELDS(ExpenseSheet, month, previous, lines, total, balance)

struct Treasury {
  Pounds budget;
  Pounds balance;                    // Before this month's charges.
  std::vector<Charge> charges;       // So far this month.
  std::vector<ExpenseSheet> sheets;  // The last twelve; older ones are in the log.
};
DESPATCH_FIELDS(Treasury, budget, balance, charges, sheets)

}  // namespace despatch
