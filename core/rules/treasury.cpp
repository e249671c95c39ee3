#include "core/rules/treasury.hpp"

#include <algorithm>

#include "core/rules/checks.hpp"
#include "core/rules/ground.hpp"
#include "core/rules/politics.hpp"

namespace despatch::rules {
namespace {

Charge line(Expense expense, std::string item, std::ptrdiff_t count, Pounds price) {
  return {expense, std::move(item), static_cast<int>(count), price, price * static_cast<int>(count)};
}

Pounds sum_of(const std::vector<Charge>& lines) {
  Pounds sum;
  for (const Charge& each : lines) sum += each.amount;
  return sum;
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
  turn.emit(
      event::BudgetSet{die, row_for(turn->tables().budget, die) + turn->settings().extra_budget.value_or(Pounds{})});
}

ExpenseSheet expense_sheet(const Campaign& campaign) {
  const Scenario& scenario = campaign.scenario();
  const Prices& prices = campaign.prices();
  std::vector<Charge> lines = campaign.treasury.charges;
  const auto generals = std::ranges::count(scenario.posts, Rank::general, &Post::rank);
  enter(lines, line(Expense::generals, "Generals", generals, prices.general));
  for (const Upkeep& upkeep : scenario.upkeep) {
    const auto on_this_line = [&](const Unit& unit) { return campaign.world().troop(unit.troop).upkeep == upkeep.id; };
    enter(lines, line(Expense::upkeep, upkeep.name, std::ranges::count_if(campaign.units, on_this_line), upkeep.price));
  }
  enter(lines,
        line(Expense::combat_pay, "Units on combat pay", std::ssize(on_combat_pay(campaign)), prices.combat_pay));
  enter(lines, fleet_line(campaign));
  const auto wars =
      std::ranges::count_if(campaign.provinces, [](const auto& each) { return each.second.level == war_level; });
  enter(lines, line(Expense::wars, "Areas at war", wars, prices.war));

  const Pounds total = sum_of(lines);
  return {campaign.month, campaign.treasury.balance, std::move(lines), total, campaign.treasury.balance - total};
}

void close_accounts(Turn& turn) { turn.emit(event::AccountsClosed{expense_sheet(*turn)}); }

Pounds upkeep_until_december(const Campaign& campaign, TroopId troop) {
  return campaign.world().upkeep_of(troop).price * (months_in_year + 1 - campaign.month.number());
}

Objection check_affordable(const Campaign& campaign, Pounds cost, Pounds promised) {
  const Pounds cash = campaign.treasury.balance - sum_of(campaign.treasury.charges) - promised;
  if (cost == Pounds{} || cost <= cash) return {};
  return refuse(Reason::cannot_afford, "That would cost {} by December, and the Treasury has {} left (§13).",
                words::money(cost), words::money(cash));
}

}  // namespace despatch::rules
