#include "core/bots/purse.hpp"

#include <algorithm>

namespace despatch::bots {

int months_to_fund(const SeatContext& context) {
  const view::Calendar& calendar = context.view.calendar;
  return 1 + std::min(months_in_year - calendar.month.number(), calendar.last_month - calendar.month);
}

Pounds year_end_balance(const SeatContext& context) {
  const ExpenseSheet& sheet = context.view.accounts.estimate;
  const auto running = {Expense::generals, Expense::upkeep, Expense::combat_pay, Expense::fleet, Expense::wars};
  Pounds monthly;
  for (const Charge& line : sheet.lines) {
    if (has(running, line.expense)) monthly += line.amount;
  }
  const std::vector<Card>& cards = context.world.scenario().cards;
  // A card is drawn every other month.
  for (const Card& card : cards) monthly += Pounds{card.payment.value_or(Pounds{}).value / (2 * std::ssize(cards))};
  return sheet.balance - (monthly * (months_to_fund(context) - 1));
}

}  // namespace despatch::bots
