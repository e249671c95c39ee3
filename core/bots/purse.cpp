#include "core/bots/purse.hpp"

#include <algorithm>

#include "core/bots/agenda.hpp"
#include "core/bots/nerve.hpp"
#include "core/bots/troops.hpp"

namespace despatch::bots {

namespace {

// Where battles score there is one in most months of a war, and a unit loses about this share a month.
constexpr int percent_replaced = 10;

Pounds likely_replacements(const SeatContext& context) {
  Pounds monthly;
  if (!battles_pay(context.world)) return monthly;
  for (const view::Politics& politics : context.view.politics) {
    if (politics.level != war_level) continue;
    for (const view::ImperialUnit* unit : stationed_in(context, politics.area)) {
      if (!is_boat(context.world, *unit))
        monthly += context.world.arm_of(unit->troop).replacement * unit->figures.value;
    }
  }
  return {monthly.value * percent_replaced / 100};
}

// Troops who march to their depot, out of any war, can be disbanded in a month or two.
Pounds pay_saved_by(const SeatContext& context, const measure::March& march) {
  const World& world = context.world;
  Pounds pay;
  if (std::ranges::any_of(world.areas_of(march.to),
                          [&](AreaId area) { return context.politics(area).rising.has_value(); }))
    return pay;
  for (const view::ImperialUnit& unit : context.view.empire.units) {
    if (march.units.contains(unit.id) && !is_boat(world, unit) && world.depot_of(unit.troop) == march.to)
      pay += world.upkeep_of(unit.troop).price;
  }
  return pay * std::max(0, months_to_fund(context) - 2);
}

// What a card that is dated within the months to be funded will cost, with the pay of the troops that it lands.
Pounds cost_to_come(const SeatContext& context, const Card& card) {
  const int months_off = card.on ? *card.on - context.view.calendar.month : 0;
  const int months_paid = months_to_fund(context) - months_off;
  if (months_off <= 0 || months_paid <= 0) return {};
  Pounds cost = card.payment.value_or(Pounds{});
  for (const Effect& effect : card.effects) {
    const auto* const landing = get_if<effect::LandUnits>(&effect);
    if (landing != nullptr && context.world.vessel(landing->troop) == nullptr)
      cost += context.world.upkeep_of(landing->troop).price * (landing->units * months_paid);
  }
  return cost;
}

}  // namespace

int months_to_fund(const SeatContext& context) {
  const view::Calendar& calendar = context.view.calendar;
  return 1 + std::min(months_in_year - calendar.month.number(), calendar.last_month - calendar.month);
}

Pounds year_end_balance(const SeatContext& context) {
  const ExpenseSheet& sheet = context.view.accounts.estimate;
  const auto running = {Expense::generals, Expense::upkeep, Expense::combat_pay, Expense::fleet, Expense::wars};
  Pounds monthly = likely_replacements(context);
  for (const Charge& line : sheet.lines) {
    if (has(running, line.expense)) monthly += line.amount;
  }
  const std::vector<Card>& cards = context.world.scenario().cards;
  const auto months_in_the_deck =
      std::ranges::count_if(cards, is_in_the_deck) * context.world.scenario().tables.months_per_card.value_or(2);
  Pounds dated;
  for (const Card& card : cards) {
    dated += cost_to_come(context, card);
    if (is_in_the_deck(card)) monthly += Pounds{card.payment.value_or(Pounds{}).value / months_in_the_deck};
  }
  return sheet.balance - dated - (monthly * (months_to_fund(context) - 1));
}

Pounds credit_for_war(const SeatContext& context) { return {context.view.accounts.credit.value / 2}; }

Pounds outlay_of(const SeatContext& context, const std::vector<Measure>& measures, Pounds stated_cost) {
  const int unpaid =
      months_in_year + 1 - context.view.calendar.month.number() - std::min(months_of_war, months_to_fund(context));
  for (const Measure& measure : measures) {
    if (const auto* march = get_if<measure::March>(&measure)) stated_cost -= pay_saved_by(context, *march);
    const auto* const raise = get_if<measure::Raise>(&measure);
    if (raise != nullptr && context.world.vessel(raise->troop) == nullptr)
      stated_cost -= context.world.upkeep_of(raise->troop).price * (unpaid * raise->count);
  }
  return stated_cost;
}

Pounds unpledged_funds(const SeatContext& context, std::optional<MotionId> before) {
  Pounds funds = year_end_balance(context);
  for (const Motion* motion : serious_motions(context)) {
    const bool is_pending = (motion->status == MotionStatus::open || motion->status == MotionStatus::proposed) &&
                            (!before || motion->id < *before);
    const bool is_unpaid = motion->status == MotionStatus::carried &&
                           !holds<measure::Bribe, measure::Ransom, measure::Spy>(motion->measures);
    if (is_pending || is_unpaid) funds -= outlay_of(context, motion->measures, motion->cost);
  }
  return funds;
}

}  // namespace despatch::bots
