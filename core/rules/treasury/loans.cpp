#include "core/rules/treasury/loans.hpp"

#include <algorithm>

#include "core/rules/engine/checks.hpp"
#include "core/rules/forces/commanders.hpp"
#include "core/rules/parliament/motions.hpp"
#include "core/rules/treasury/treasury.hpp"

namespace despatch::rules {
namespace {

Objection check_sum(const Campaign& campaign, Pounds sum, Pounds most) {
  if (sum > Pounds{} && sum <= most) return {};
  return refuse(Reason::bad_number, "The sum must be {} (§13.2).", words::sums_up_to(campaign.words(), most));
}

bool is_december(const Campaign& campaign) { return campaign.month.number() == months_in_year; }

}  // namespace

Objection check(const Campaign& campaign, const measure::Borrow& borrow) {
  if (campaign.treasury.loan && campaign.window() == Window::sitting) {
    return refuse(Reason::loan_outstanding, "There can be no new loan until the last is repaid (§13.2).");
  }
  return check_sum(campaign, borrow.sum, credit(campaign));
}

void enact(Turn& turn, const measure::Borrow& borrow) {
  Loan loan = turn->treasury.loan.value_or(Loan{.year = turn->month.year()});
  loan.principal += borrow.sum;
  turn.emit(event::LoanSet{loan});
  turn.emit(event::Received{{"Loan", borrow.sum}});
}

Objection check(const Campaign& campaign, const measure::Repay& repay) {
  if (!campaign.treasury.loan) return refuse(Reason::already_so, "There is no loan to repay.");
  if (auto objection = check_sum(campaign, repay.sum, campaign.treasury.loan->principal)) return objection;
  if (repay.sum <= cash(campaign)) return {};
  return refuse(Reason::cannot_afford, "The Treasury has only {} with which to repay.",
                words::money(campaign.words(), cash(campaign)));
}

void enact(Turn& turn, const measure::Repay& repay) {
  Loan loan = turn->treasury.loan.value();
  loan.principal -= repay.sum;
  charge(turn, Expense::principal, "Loan repaid", 1, repay.sum);
  turn.emit(event::LoanSet{loan.principal > Pounds{} ? std::optional{loan} : std::nullopt});
}

void charge_interest(Turn& turn) {
  const auto loan = turn->treasury.loan;
  if (!loan || !is_december(*turn) || loan->year == turn->month.year()) return;
  charge(turn, Expense::interest, "Interest", 1,
         {((loan->principal.value * turn->prices().interest_percent) + 50) / 100});
}

void repay_from_surplus(Turn& turn) {
  if (!turn->treasury.loan || !is_december(*turn)) return;
  const Pounds sum = std::min(expense_sheet(*turn).balance, turn->treasury.loan->principal);
  if (sum > Pounds{}) enact(turn, measure::Repay{sum});
}

bool move_emergency_loan(Turn& turn) {
  if (expense_sheet(*turn).balance >= Pounds{} || credit(*turn) <= Pounds{}) return false;
  put_to_the_house(turn, turn->chancellor.value_or(prime_minister(*turn).value()), measure::Borrow{credit(*turn)},
                   Majority::two_thirds_to_refuse);
  return true;
}

}  // namespace despatch::rules
