#include "core/bots/generalship.hpp"

#include <algorithm>
#include <map>

#include "core/bots/field_plan.hpp"
#include "core/bots/intelligence.hpp"

namespace despatch::bots {
namespace {

// An auxiliary officer has his peoples' units, a general those of his theatre, and the commander all the rest.
SeatId officer_of(const SeatContext& context, const view::Rising& rising, const view::ImperialUnit& unit) {
  const World& world = context.world;
  std::vector<SeatId> auxiliaries;
  std::vector<SeatId> generals;
  for (const SeatId seat : rising.imperial_commanders) {
    const Post* const post = context.post_of(seat);
    if (post == nullptr) continue;
    if (post->rank == Rank::general && post->theatre == unit.theatre) generals.push_back(seat);
    if (!is_boat(world, unit) && has(post->nationalities, world.troop(unit.troop).nationality))
      auxiliaries.push_back(seat);
  }
  const std::vector<SeatId>& owners = auxiliaries.empty() ? generals : auxiliaries;
  if (owners.empty()) return rising.imperial_commanders.front();
  const auto person = std::ranges::find_if(owners, [&](SeatId seat) { return context.is_person(seat); });
  return person != owners.end() ? *person : owners[unit.id.value % owners.size()];
}

// An order from a bot would overrule a person who serves beside it.
Units left_to_bots(const SeatContext& context, const view::FieldCommand& command) {
  Units troops = stationed_in(context, command.area);
  std::erase_if(troops, [&](const view::ImperialUnit* unit) {
    const auto by_a_person = [&](const FieldOrder& order) {
      return order.unit == unit->id && context.is_person(order.given_by);
    };
    return unit->duty || unit->position.voyage || !context.world.lies_in(unit->position.box, command.area) ||
           context.is_person(officer_of(context, context.rising(command.area), *unit)) ||
           std::ranges::any_of(command.orders, by_a_person);
  });
  return troops;
}

// Takes aboard as many of a column as the boat has room for, where the river is quicker than the road.
Units embark(const SeatContext& context, AreaId area, const view::ImperialUnit& boat, BoxId to, Units& column) {
  Units aboard{&boat};
  if (column.empty() || boat.position.box == to ||
      days_within(context, area, boat).at(to) >= days_within(context, area, *column.front()).at(to))
    return aboard;
  Figures room = context.world.vessel(boat.troop)->capacity;
  std::erase_if(column, [&](const view::ImperialUnit* unit) {
    const Figures load = unit->figures * (context.world.arm_of(unit->troop).mounted ? 2 : 1);
    if (load > room) return false;
    room -= load;
    aboard.push_back(unit);
    return true;
  });
  return aboard;
}

bool has_its_orders(const SeatContext& context, const view::FieldCommand& command, const view::ImperialUnit& unit,
                    Posting posting) {
  const auto given = std::ranges::find(command.orders, unit.id, &FieldOrder::unit);
  if (given != command.orders.end()) return Posting{given->destination.to, given->destination.outside} == posting;
  const bool may_enter = has_walls(context, posting.to) && !has(context.rising(command.area).garrisons, posting.to) &&
                         !is_boat(context.world, unit);
  return !unit.march && unit.position.box == posting.to && (!may_enter || unit.inside != posting.outside);
}

void command_area(const SeatContext& context, const view::FieldCommand& command, Commands& orders) {
  const view::Rising& rising = context.rising(command.area);
  const Units troops = left_to_bots(context, command);
  const FieldPlan plan = plan_the_month(context, command.area, troops);
  std::map<std::pair<BoxId, Posting>, Units> columns;
  for (const view::ImperialUnit* unit : troops) {
    const auto posting = plan.postings.find(unit->id);
    if (posting != plan.postings.end() && officer_of(context, rising, *unit) == context.view.me &&
        !has_its_orders(context, command, *unit, posting->second))
      columns[{unit->position.box, posting->second}].push_back(unit);
  }
  for (auto& [way, column] : columns) {
    const Posting posting = way.second;
    const auto march = [&](const Units& units) {
      orders.emplace_back(
          command::OrderMarch{context.window(), command.area, {ids_of(units), posting.to, true, posting.outside}});
    };
    Units boats = column;
    std::erase_if(boats, [&](const auto* unit) { return !is_boat(context.world, *unit); });
    std::erase_if(column, [&](const auto* unit) { return has(boats, unit); });
    for (const view::ImperialUnit* boat : boats) march(embark(context, command.area, *boat, posting.to, column));
    if (!column.empty()) march(column);
  }
  if (rising.imperial_commanders.front() == context.view.me && plan.searches != command.searches)
    orders.emplace_back(command::OrderSearch{context.window(), command.area, plan.searches});
}

std::optional<Command> ask_a_spy(const SeatContext& context, AreaId area) {
  const std::map<SeatId, int>& granted = context.rising(area).spies_granted;
  const auto left = granted.find(context.view.me);
  if (left == granted.end() || left->second == 0) return {};
  const auto question = Intelligence{context, area}.next_question(left->second);
  if (!question) return {};
  const command::AskSpy ask{context.window(), area, *question};
  return context.allows(ask) ? std::optional<Command>{ask} : std::nullopt;
}

}  // namespace

Commands field_orders(const SeatContext& context) {
  for (const view::FieldCommand& command : context.view.commands) {
    if (auto ask = ask_a_spy(context, command.area)) return {std::move(*ask)};
  }
  Commands orders;
  for (const view::FieldCommand& command : context.view.commands) {
    // A person in command may have left a unit where it is on purpose.
    const SeatId commander = context.rising(command.area).imperial_commanders.front();
    if (commander == context.view.me || !context.is_person(commander)) command_area(context, command, orders);
  }
  return orders;
}

}  // namespace despatch::bots
