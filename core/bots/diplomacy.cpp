#include "core/bots/diplomacy.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/bots/intelligence.hpp"
#include "core/bots/odds.hpp"
#include "core/bots/purse.hpp"
#include "core/bots/war_office.hpp"

namespace despatch::bots {
namespace {

constexpr double uprising_as_share_of_war = 0.3;
constexpr double cost_as_multiple_of_pay = 2.5;

int level_on(const Tables& tables, int total) {
  return tables.politics.at(std::clamp(total, 1, static_cast<int>(tables.politics.size())) - 1).level;
}

int modifiers_of(const view::Politics& politics) {
  int add = 0;
  for (const Modifier& modifier : politics.next_modifiers) add += modifier.add;
  return add;
}

// What next month's roll would bring, in wars, over the die and the deck.
double danger(const SeatContext& context, const view::Politics& politics, int add) {
  const Scenario& scenario = context.world.scenario();
  add += modifiers_of(politics);
  const auto with_card = [&](int modifier) {
    double wars = 0;
    for (int die = 1; die <= die_sides; ++die) {
      const int level = level_on(scenario.tables, die + add + modifier);
      if (level >= uprising_level) wars += level == war_level ? 1 : uprising_as_share_of_war;
    }
    return wars / die_sides;
  };
  if (context.view.calendar.month.number() % scenario.tables.months_per_card.value_or(2) != 0) return with_card(0);
  double sum = 0;
  int deck = 0;
  for (const Card& card : scenario.cards) {
    if (!is_in_the_deck(card)) continue;
    sum += with_card(card.modifiers.contains(politics.area) ? card.modifiers.at(politics.area) : 0);
    ++deck;
  }
  return deck == 0 ? with_card(0) : sum / deck;
}

}  // namespace

// The pay of enough average units to outmatch the side, more for losses, passages and the risk of defeat, and the war's
// own charge.
Pounds cost_of_war(const SeatContext& context, AreaId area) {
  const World& world = context.world;
  Pounds pay;
  int strength = 0;
  for (const Troop& troop : world.scenario().troops) {
    pay += world.upkeep_of(troop.id).price + world.scenario().prices.combat_pay;
    strength += strength_of(world, troop.id, world.arm_of(troop.id).unit_figures);
  }
  const double match = cost_as_multiple_of_pay *
                       strength_to_beat(world, area, usual_figures(world, area, months_of_war / 2)) /
                       std::max(1, strength);
  const Pounds monthly =
      Pounds{static_cast<std::int64_t>(match * static_cast<double>(pay.value))} + world.scenario().prices.war;
  return monthly * std::min(months_of_war, context.months_left());
}

Pounds saving_from(const SeatContext& context, AreaId area, int add) {
  const view::Politics& politics = context.politics(area);
  const double wars = danger(context, politics, 0) - danger(context, politics, add);
  return {static_cast<std::int64_t>(wars * static_cast<double>(cost_of_war(context, area).value))};
}

std::string chance_of_a_rising(const SeatContext& context, AreaId area) {
  const int add = modifiers_of(context.politics(area));
  int faces = 0;
  for (int die = 1; die <= die_sides; ++die)
    faces += level_on(context.world.scenario().tables, die + add) >= uprising_level ? 1 : 0;
  const std::string& natives = context.world.side_of(area).name;
  if (faces == 0) return fmt::format("Only a card could put the {} in arms next month.", natives);
  return fmt::format("The odds are {} in 6 that the {} will be in arms next month.", faces, natives);
}

void buy_peace(const SeatContext& context, AreaId area, OrderBook& book) {
  const view::Politics& politics = context.politics(area);
  const Scenario& scenario = context.world.scenario();
  const Pounds bribe = scenario.prices.bribe;
  if (politics.level == war_level || politics.forcing) return;
  if (politics.ransom && *politics.ransom <= book.funds()) {
    book.move(
        measure::Ransom{area}, *politics.ransom,
        fmt::format("Every month that the {} hold our envoy makes a war likelier.", context.world.side_of(area).name));
  }
  if (politics.level > 0 && bribe <= book.funds() &&
      saving_from(context, area, scenario.tables.modifiers.bribed) > bribe)
    book.move(measure::Bribe{area}, bribe, chance_of_a_rising(context, area));
}

void show_the_flag(const SeatContext& context, OrderBook& book) {
  const Fleet& fleet = context.view.empire.fleet;
  const Scenario& scenario = context.world.scenario();
  const auto is_held = [&](AreaId area) { return !context.politics(area).independent; };
  if (fleet.duty || fleet.bound_for || std::ranges::any_of(context.world.areas_of(fleet.position.box), is_held)) return;
  std::optional<std::pair<AreaId, BoxId>> best;
  Pounds most = scenario.prices.fleet_abroad - scenario.prices.fleet_at_home;
  for (const view::Politics& politics : context.view.politics) {
    const std::vector<BoxId>& boxes = context.world.boxes_of(politics.area);
    const auto port = std::ranges::find_if(boxes, [&](BoxId box) { return context.world.box(box).port; });
    if (politics.independent || politics.level == war_level || port == boxes.end()) continue;
    if (const Pounds saving = saving_from(context, politics.area, scenario.tables.modifiers.fleet_in_port);
        saving > most) {
      most = saving;
      best = {politics.area, *port};
    }
  }
  if (!best) return;
  book.move(measure::MoveFleet{best->second}, {},
            fmt::format("The fleet is idle, and the sight of it would calm the {}.",
                        context.world.side_of(best->first).name));
}

}  // namespace despatch::bots
