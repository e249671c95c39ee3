#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/model/fields.hpp"
#include "core/model/month.hpp"
#include "core/model/quantities.hpp"
#include "core/model/shared.hpp"

namespace despatch {

// In the order of the expense sheet (§13).
enum class Expense : std::uint8_t {
  generals,
  upkeep,
  combat_pay,
  replacements,
  raising,
  sea_transport,
  fleet,
  wars,
  spies,
  bribes,
  forts,
  gunboats,
  railways,
  interest,
  principal,
  card
};
DESPATCH_WORDS(Expense, generals, upkeep, combat_pay, replacements, raising, sea_transport, fleet, wars, spies, bribes,
               forts, gunboats, railways, interest, principal, card)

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

// A loan or a revenue.
struct Receipt {
  std::string item;
  Pounds amount;
};
DESPATCH_FIELDS(Receipt, item, amount)

// balance = previous + receipts - total.
struct ExpenseSheet {
  Month month;
  Pounds previous;
  std::vector<Charge> lines;
  Pounds total;
  Pounds balance;
  std::vector<Receipt> receipts;
};
DESPATCH_FIELDS(ExpenseSheet, month, previous, lines, total, balance, receipts)

struct Loan {
  Pounds principal;
  int year = 0;  // In which it was taken.
};
DESPATCH_FIELDS(Loan, principal, year)

struct Treasury {
  Pounds budget;
  Pounds balance;                            // Before this month's charges.
  std::vector<Charge> charges;               // So far this month.
  std::vector<Shared<ExpenseSheet>> sheets;  // The last twelve; older ones are in the history.
  std::vector<Receipt> receipts;             // So far this month.
  std::optional<Loan> loan;
  std::map<CardId, Pounds> revenues;  // Each year.
};
DESPATCH_FIELDS(Treasury, budget, balance, charges, sheets, receipts, loan, revenues)

}  // namespace despatch
