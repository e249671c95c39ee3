#include "core/rules/treasury/projection.hpp"

#include <algorithm>

#include "core/rules/engine/victory.hpp"
#include "core/rules/forces/duties.hpp"
#include "core/rules/forces/recruiting.hpp"
#include "core/rules/parliament/confidence.hpp"
#include "core/rules/parliament/measures.hpp"
#include "core/rules/politics/envoys.hpp"
#include "core/rules/treasury/loans.hpp"
#include "core/rules/treasury/treasury.hpp"

namespace despatch::rules {
namespace {

constexpr int most_months_ahead = 24;

// Spies are paid for and not asked, since an answer is a secret until the House has voted.
void suppose_carried(Turn& turn, const std::vector<Measure>& measures) {
  Motion motion;
  for (const Measure& measure : measures) {
    if (holds_alternative<measure::Spy>(measure) || holds_alternative<measure::GrantSpies>(measure)) {
      charge(turn, Expense::spies, "Spies", 1, cost_of(*turn, measure));
    } else {
      motion.measures.push_back(measure);
      motion.wording.push_back(wording(*turn, measure));
    }
  }
  enact_motion(turn, motion);
}

void suppose_sitting_closed(Turn& turn) {
  answer_call(turn);
  std::set<UnitId> marching;
  for (const Unit& unit : turn->units) {
    if (unit.march) marching.insert(unit.id);
  }
  carry_out_marches(turn, marching);
  sail_fleet(turn);
  restore_envoys(turn);
  carry_out_works(turn);
}

void suppose_month_played(Turn& turn) {
  const Window window = turn->window();
  if (window == Window::division || window == Window::native_orders || window == Window::sitting)
    suppose_sitting_closed(turn);
  replace_losses(turn);
}

bool is_on_the_move(const Campaign& campaign) {
  return campaign.fleet.bound_for ||
         std::ranges::any_of(campaign.units, [](const Unit& unit) { return unit.march.has_value(); });
}

}  // namespace

Campaign at_the_months_end(const Campaign& campaign) {
  const BlankDice dice;
  Turn turn{campaign, dice};
  suppose_month_played(turn);
  return *turn;
}

Projection project(const Campaign& campaign, const std::vector<Measure>& measures) {
  const Window window = campaign.window();
  if (is_before_play(window) || window == Window::ended) return {.settled = campaign};
  const Month horizon = has_voted_to_end(campaign)
                            ? campaign.month
                            : std::min(Month{campaign.month.year(), months_in_year}, last_month(campaign));
  const BlankDice dice;
  Turn turn{campaign, dice};
  suppose_carried(turn, measures);
  suppose_month_played(turn);

  std::vector<ExpenseSheet> sheets;
  while (true) {
    if (turn->month <= horizon) {
      repay_from_surplus(turn);
      sheets.push_back(expense_sheet(*turn));
    }
    if (turn->month >= horizon && (!is_on_the_move(*turn) || turn->month - campaign.month >= most_months_ahead))
      return {std::move(sheets), *turn};
    close_accounts(turn);
    turn.emit(event::MonthBegan{turn->month + 1});
    charge_interest(turn);
    suppose_sitting_closed(turn);
  }
}

}  // namespace despatch::rules
