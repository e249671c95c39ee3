#include "core/rules/treasury/treasury.hpp"

#include <algorithm>

#include "core/rules/engine/checks.hpp"
#include "core/rules/forces/ground.hpp"
#include "core/rules/politics/politics.hpp"

namespace despatch::rules {
namespace {

Charge line(Expense expense, std::string item, std::ptrdiff_t count, Pounds price) {
  return {expense, std::move(item), static_cast<int>(count), price, price * static_cast<int>(count)};
}

template <class Line>
Pounds sum_of(const std::vector<Line>& lines) {
  Pounds sum;
  for (const Line& each : lines) sum += each.amount;
  return sum;
}

bool draws_upkeep(const World& world, TroopId troop) {
  return world.vessel(troop) == nullptr && !world.nationality_of(troop).ally;
}

std::set<UnitId> on_combat_pay(const Campaign& campaign) {
  std::set<UnitId> units;
  for (const auto& [area, province] : campaign.provinces) {
    if (province.level == war_level) units.merge(ids_of(units_in(campaign, area)));
    if (is_issue_forced(campaign, area)) units.merge(ids_of(units_on_border(campaign, area)));
  }
  return units;
}

Charge fleet_line(const Campaign& campaign) {
  const Position& fleet = campaign.fleet.position;
  if (fleet.box == campaign.scenario().home && !fleet.voyage) {
    return line(Expense::fleet, "Fleet at home", 1, campaign.prices().fleet_at_home);
  }
  return line(Expense::fleet, "Fleet abroad", 1, campaign.prices().fleet_abroad);
}

}  // namespace

void charge(Turn& turn, Expense expense, std::string item, int count, Pounds price) {
  turn.emit(event::Charged{line(expense, std::move(item), count, price)});
}

void set_budget(Turn& turn) {
  const int die = turn.roll("budget");
  const Pounds budget = row_for(turn->rule_tables().budget, die) + turn->settings().extra_budget.value_or(Pounds{});
  turn.emit(event::BudgetSet{.die = die, .budget = budget, .balance = budget});
  for (const Card& card : turn->scenario().cards) {
    if (turn->treasury.revenues.contains(card.id))
      turn.emit(event::Received{{card.title, turn->treasury.revenues.at(card.id)}});
  }
  for (const Area& area : turn->scenario().areas) pay_revenue(turn, area.id);
}

void pay_revenue(Turn& turn, AreaId area) {
  if (const auto revenue = turn->province(area).revenue)
    turn.emit(event::Received{{"Revenue of " + turn->world().area(area).name, *revenue}});
}

Pounds yearly_revenue(const Campaign& campaign) {
  Pounds sum;
  for (const auto& [card, revenue] : campaign.treasury.revenues) sum += revenue;
  for (const auto& [area, province] : campaign.provinces) sum += province.revenue.value_or(Pounds{});
  return sum;
}

Pounds cash(const Campaign& campaign) {
  return campaign.treasury.balance + sum_of(campaign.treasury.receipts) - sum_of(campaign.treasury.charges);
}

Pounds credit(const Campaign& campaign) {
  return campaign.prices().largest_loan - campaign.treasury.loan.value_or(Loan{}).principal;
}

ExpenseSheet expense_sheet(const Campaign& campaign) {
  const Scenario& scenario = campaign.scenario();
  const Prices& prices = campaign.prices();
  std::vector<Charge> lines = campaign.treasury.charges;
  const auto generals = std::ranges::count(scenario.posts, Rank::general, &Post::rank);
  enter(lines, line(Expense::generals, "Generals", generals, prices.general));
  for (const Upkeep& upkeep : scenario.upkeep) {
    const auto on_this_line = [&](const Unit& unit) {
      return draws_upkeep(campaign.world(), unit.troop) && campaign.world().troop(unit.troop).upkeep == upkeep.id;
    };
    enter(lines, line(Expense::upkeep, upkeep.name, std::ranges::count_if(campaign.units, on_this_line), upkeep.price));
  }
  enter(lines,
        line(Expense::combat_pay, "Units on combat pay", std::ssize(on_combat_pay(campaign)), prices.combat_pay));
  enter(lines, fleet_line(campaign));
  const auto wars =
      std::ranges::count_if(campaign.provinces, [](const auto& each) { return each.second.level == war_level; });
  enter(lines, line(Expense::wars, "Areas at war", wars, prices.war));

  const Pounds total = sum_of(lines);
  const Treasury& treasury = campaign.treasury;
  return {
      campaign.month,   treasury.balance, std::move(lines), total, treasury.balance + sum_of(treasury.receipts) - total,
      treasury.receipts};
}

void close_accounts(Turn& turn) { turn.emit(event::AccountsClosed{expense_sheet(*turn)}); }

Pounds upkeep_until_december(const Campaign& campaign, TroopId troop) {
  if (!draws_upkeep(campaign.world(), troop)) return {};
  return campaign.world().upkeep_of(troop).price * (months_in_year + 1 - campaign.month.number());
}

Objection check_affordable(const Campaign& campaign, Pounds cost, Pounds promised) {
  const Pounds means = cash(campaign) + credit(campaign) - promised;
  if (cost == Pounds{} || cost <= means) return {};
  return refuse(Reason::cannot_afford,
                "That would cost {} by December, and the Treasury has {} left in cash and credit (§13).",
                words::money(campaign.words(), cost), words::money(campaign.words(), means));
}

}  // namespace despatch::rules
