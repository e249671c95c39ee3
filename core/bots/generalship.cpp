#include "core/bots/generalship.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "core/bots/odds.hpp"

namespace despatch::bots {
namespace {

using Troops = std::vector<const view::ImperialUnit*>;

constexpr double odds_for_an_assault = 1.3;
constexpr double odds_for_a_sortie = 1.5;

// An order from the commander would overrule a person who serves under him.
bool is_a_persons(const SeatContext& context, const view::Rising& rising, const view::ImperialUnit& unit) {
  return std::ranges::any_of(rising.imperial_commanders, [&](SeatId seat) {
    const view::Seat& officer = context.member(seat);
    return !officer.bot && officer.post &&
           has(context.world.post(*officer.post).nationalities, context.world.troop(unit.troop).nationality);
  });
}

Troops under_command(const SeatContext& context, const view::FieldCommand& command) {
  const World& world = context.world;
  const view::Rising& rising = context.politics(command.area).rising.value();
  Troops troops;
  for (const view::ImperialUnit& unit : context.view.empire.units) {
    if (unit.duty || unit.position.voyage || !world.lies_in(unit.position.box, command.area)) continue;
    if (world.vessel(unit.troop) != nullptr || (unit.march && !world.lies_in(unit.march->to, command.area))) continue;
    const auto by_a_person = [&](const FieldOrder& order) {
      return order.unit == unit.id && context.is_person(order.given_by);
    };
    if (!is_a_persons(context, rising, unit) && std::ranges::none_of(command.orders, by_a_person))
      troops.push_back(&unit);
  }
  return troops;
}

// One weak unit outside the walls denies the natives their die for an abandoned field. It moves monthly, by lot.
void post_picket(const SeatContext& context, AreaId area, Troops& troops, Commands& orders) {
  std::vector<BoxId> posts = context.world.box(context.world.area(area).capital).neighbours;
  std::erase_if(posts, [&](BoxId box) { return !context.world.lies_in(box, area); });
  if (troops.size() < 3 || posts.empty()) return;
  const view::ImperialUnit* const picket = std::ranges::min(troops, {}, [&](const view::ImperialUnit* unit) {
    return std::pair{unit->inside, strength_of(context.world, *unit)};
  });
  const BoxId post = context.pick(fmt::format("picket/{}", area.text()), posts);
  orders.emplace_back(command::OrderMarch{context.window(), area, {{picket->id}, post, true, true}});
  std::erase(troops, picket);
}

void command_area(const SeatContext& context, const view::FieldCommand& command, Commands& orders) {
  const view::Politics& politics = context.politics(command.area);
  const BoxId capital = context.world.area(command.area).capital;
  const bool lost = has(politics.rising.value().garrisons, capital);
  Troops troops = under_command(context, command);
  if (!lost && politics.level == war_level) post_picket(context, command.area, troops, orders);

  int strength = 0;
  std::map<BoxId, std::set<UnitId>> columns;
  for (const view::ImperialUnit* unit : troops) {
    strength += strength_of(context.world, *unit);
    const bool in_place = unit->position.box == capital && (unit->inside || lost);
    if (!in_place) columns[unit->position.box].insert(unit->id);
  }
  for (const auto& [box, units] : columns)
    orders.emplace_back(command::OrderMarch{context.window(), command.area, {units, capital, true}});

  // A search that finds the enemy is a battle, and it always finds a garrison.
  std::set<BoxId> searches;
  if (strength >= guessed_strength(context, command.area) * (lost ? odds_for_an_assault : odds_for_a_sortie))
    searches.insert(capital);
  if (searches != command.searches) orders.emplace_back(command::OrderSearch{context.window(), command.area, searches});
}

}  // namespace

Commands field_orders(const SeatContext& context) {
  Commands orders;
  for (const view::FieldCommand& command : context.view.commands) {
    if (context.politics(command.area).rising.value().imperial_commanders.front() == context.view.me)
      command_area(context, command, orders);
  }
  return orders;
}

}  // namespace despatch::bots
