#include "core/bots/government.hpp"

#include <algorithm>

#include "core/bots/odds.hpp"
#include "core/bots/purse.hpp"
#include "core/bots/war_office.hpp"

namespace despatch::bots {
namespace {

constexpr int die_sides = 6;
constexpr double uprising_as_share_of_war = 0.3;
constexpr double cost_as_multiple_of_pay = 2.5;

// The pay of enough average units to outmatch the side, more for losses, passages and the risk of defeat, and the war's
// own charge.
double cost_of_war(const SeatContext& context, AreaId area) {
  const World& world = context.world;
  Pounds pay;
  int strength = 0;
  for (const Troop& troop : world.scenario().troops) {
    pay += world.upkeep_of(troop.id).price + world.scenario().prices.combat_pay;
    strength += strength_of(world, troop.id, world.arm_of(troop.id).unit_figures);
  }
  const double match = margin_of_strength * usual_strength(world, area, months_of_war / 2) / std::max(1, strength);
  const int months = std::min(months_of_war, context.view.calendar.last_month - context.view.calendar.month);
  return ((cost_as_multiple_of_pay * match * static_cast<double>(pay.value)) +
          static_cast<double>(world.scenario().prices.war.value)) *
         months;
}

// What next month's roll would bring, in wars, over the die and the deck.
double danger(const SeatContext& context, const view::Politics& politics, int add) {
  const Scenario& scenario = context.world.scenario();
  for (const Modifier& modifier : politics.next_modifiers) add += modifier.add;
  const auto with_card = [&](int modifier) {
    double wars = 0;
    for (int die = 1; die <= die_sides; ++die) {
      const int total = std::clamp(die + add + modifier, 1, static_cast<int>(scenario.tables.politics.size()));
      const int level = scenario.tables.politics.at(total - 1).level;
      if (level >= uprising_level) wars += level == war_level ? 1 : uprising_as_share_of_war;
    }
    return wars / die_sides;
  };
  if (context.view.calendar.month.number() % 2 == 1 || scenario.cards.empty()) return with_card(0);
  double sum = 0;
  for (const Card& card : scenario.cards)
    sum += with_card(card.modifiers.contains(politics.area) ? card.modifiers.at(politics.area) : 0);
  return sum / static_cast<double>(scenario.cards.size());
}

double saving_from(const SeatContext& context, const view::Politics& politics, int add) {
  return (danger(context, politics, 0) - danger(context, politics, add)) * cost_of_war(context, politics.area);
}

void buy_peace(const SeatContext& context, OrderBook& book) {
  const Scenario& scenario = context.world.scenario();
  const Pounds bribe = scenario.prices.bribe;
  for (const view::Politics& politics : context.view.politics) {
    if (politics.independent || politics.level == war_level) continue;
    if (politics.ransom && *politics.ransom <= book.funds()) book.add(measure::Ransom{politics.area}, *politics.ransom);
    if (politics.level > 0 && bribe <= book.funds() &&
        saving_from(context, politics, scenario.tables.modifiers.bribed) > static_cast<double>(bribe.value))
      book.add(measure::Bribe{politics.area}, bribe);
  }
}

// An idle fleet goes to the port where it would save most.
void show_the_flag(const SeatContext& context, OrderBook& book) {
  const Fleet& fleet = context.view.empire.fleet;
  const Scenario& scenario = context.world.scenario();
  const auto is_held = [&](AreaId area) { return !context.politics(area).independent; };
  if (fleet.duty || fleet.bound_for || std::ranges::any_of(context.world.areas_of(fleet.position.box), is_held)) return;
  std::optional<BoxId> best;
  auto most = static_cast<double>((scenario.prices.fleet_abroad - scenario.prices.fleet_at_home).value);
  for (const view::Politics& politics : context.view.politics) {
    const std::vector<BoxId>& boxes = context.world.boxes_of(politics.area);
    const auto port = std::ranges::find_if(boxes, [&](BoxId box) { return context.world.box(box).port; });
    if (politics.independent || politics.level == war_level || port == boxes.end()) continue;
    if (const double saving = saving_from(context, politics, scenario.tables.modifiers.fleet_in_port); saving > most) {
      most = saving;
      best = *port;
    }
  }
  if (best) book.add(measure::MoveFleet{*best});
}

// Borrows no more than the year needs, and repays just before December's interest.
void manage_debt(const SeatContext& context, OrderBook& book) {
  const view::Accounts& accounts = context.view.accounts;
  if (!accounts.loan && accounts.estimate.balance < Pounds{})
    book.add(measure::Borrow{std::min(accounts.credit, Pounds{} - book.funds())});
  if (accounts.loan && context.view.calendar.month.number() == months_in_year - 1 && book.funds() > Pounds{})
    book.add(measure::Repay{std::min(accounts.loan->principal, book.funds())});
}

bool is_worth_annexing(const SeatContext& context, AreaId area) {
  for (const view::CardInView& fallen : context.view.cards.fallen) {
    for (const Effect& effect : context.world.card(fallen.card).effects) {
      const auto* const annexation = std::get_if<effect::Annexation>(&effect);
      if (annexation == nullptr || annexation->area != area) continue;
      const int months_left = context.view.calendar.last_month - context.view.calendar.month;
      const Pounds income = annexation->income.value_or(Pounds{}) * (1 + (months_left / months_in_year));
      return static_cast<double>(income.value) > cost_of_war(context, area);
    }
  }
  return false;
}

Vote as_the_people_vote(const Motion& motion) {
  int lead = 0;
  for (const auto& [seat, vote] : motion.votes) {
    if (!motion.bots_votes.contains(seat) && vote != Vote::abstain) lead += vote == Vote::yea ? 1 : -1;
  }
  return lead > 0 ? Vote::yea : Vote::nay;
}

}  // namespace

Commands programme(const SeatContext& context) {
  const auto is_programme = [&](const Motion& motion) {
    return motion.mover == context.view.me && !holds<measure::Annex>(motion.measures);
  };
  if (!context.is_premier(context.view.me) || std::ranges::any_of(context.view.motions, is_programme)) return {};
  OrderBook book{context};
  deploy_troops(context, book);
  buy_peace(context, book);
  show_the_flag(context, book);
  manage_debt(context, book);
  std::vector<Measure> measures = std::move(book).measures();
  if (measures.empty()) return {};
  return {command::TableMotion{context.window(), std::move(measures)}};
}

Vote considered_vote(const SeatContext& context, const Motion& motion) {
  if (const auto* annex = get_if<measure::Annex>(&motion.measures.at(0)))
    return is_worth_annexing(context, annex->area) ? Vote::yea : Vote::nay;
  // Who governs and when to stop are the club's own affair.
  if (holds<measure::NoConfidence, measure::Resign, measure::EndCampaign>(motion.measures))
    return as_the_people_vote(motion);
  if (!context.is_person(motion.mover) || motion.cost == Pounds{}) return Vote::yea;
  return motion.cost <= year_end_balance(context) + context.view.accounts.credit ? Vote::yea : Vote::nay;
}

}  // namespace despatch::bots
