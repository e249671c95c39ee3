#include "core/rules/forces/field_orders.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include "core/rules/engine/checks.hpp"
#include "core/rules/forces/commanders.hpp"
#include "core/rules/forces/marches.hpp"

namespace despatch::rules {
namespace {

Objection check_within_command(const Campaign& campaign, AreaId area, const Unit& unit) {
  const World& world = campaign.world();
  if (unit.position.voyage || !world.lies_in(unit.position.box, area)) {
    return refuse(Reason::not_yours, "Unit {} is not in {}, so only the {} can move it (§8).", unit.id.value,
                  world.area(area).name, campaign.words().house);
  }
  if (auto objection = check_off_duty(campaign, unit)) return objection;
  if (unit.march && !world.lies_in(unit.march->to, area)) {
    return refuse(Reason::overruled, "The {} has ordered unit {} out of {}.", campaign.words().house, unit.id.value,
                  world.area(area).name);
  }
  return {};
}

Objection check_serves(const Campaign& campaign, SeatId seat, AreaId area) {
  if (auto objection = check_in_arms(campaign, area)) return objection;
  if (has(imperial_commanders(campaign, area), seat)) return {};
  return refuse(Reason::not_yours, "You hold no Imperial command in {} (§3.5).", campaign.world().area(area).name);
}

bool is_same_order(const FieldOrder& a, const FieldOrder& b) {
  return a.unit == b.unit && a.given_by == b.given_by && a.destination == b.destination;
}

Refusal no_longer_commands(const Campaign& campaign, SeatId giver) {
  return refuse(Reason::not_yours, "{} gave it, and may no longer command here (§3.5).", campaign.name(giver));
}

void lapse(Turn& turn, AreaId area, const std::set<UnitId>& units, const Refusal& why) {
  turn.emit(event::Lapsed{fmt::format("The order to {}.", words::units(*turn, units)), why.message,
                          imperial_commanders(*turn, area)});
}

// Sorts an area's orders by destination, less those that can no longer be obeyed.
std::map<Destination, std::set<UnitId>> obeyable(Turn& turn, AreaId area, const std::set<UnitId>& moved) {
  std::map<Destination, std::set<UnitId>> by_destination;
  const std::vector<FieldOrder> orders = turn->outbreak(area).field_orders;
  for (const FieldOrder& order : orders) {
    Objection objection = moved.contains(order.unit)
                              ? refuse(Reason::overruled, "It has obeyed the commander of a neighbouring area.")
                              : check_within_command(*turn, area, by_id(turn->units, order.unit));
    if (!may_command(*turn, order.given_by, area)) objection = no_longer_commands(*turn, order.given_by);
    if (objection) {
      lapse(turn, area, {order.unit}, *objection);
    } else {
      by_destination[order.destination].insert(order.unit);
    }
  }
  return by_destination;
}

Objection check_may_order(const Campaign& campaign, SeatId seat, SeatId commander, AreaId area, const Unit& unit) {
  if (auto objection = check_within_command(campaign, area, unit)) return objection;
  if (seat == commander) return {};
  if (!OwnTroops{campaign, seat}.include(unit)) {
    return refuse(Reason::not_yours, "Unit {} is not one of your own troops (§3.5).", unit.id.value);
  }
  const auto from_above = [&](const FieldOrder& order) { return order.unit == unit.id && order.given_by == commander; };
  if (std::ranges::any_of(campaign.outbreak(area).field_orders, from_above)) {
    return refuse(Reason::overruled, "{} is in command, and has given unit {} its orders (§3.5).",
                  campaign.name(commander), unit.id.value);
  }
  return {};
}

Objection check_may_order(const Campaign& campaign, SeatId seat, AreaId area, const std::set<UnitId>& units) {
  const SeatId commander = imperial_commanders(campaign, area).at(0);
  for (const UnitId id : units) {
    if (auto objection = check_may_order(campaign, seat, commander, area, by_id(campaign.units, id))) return objection;
  }
  return {};
}

}  // namespace

std::vector<UnitId> units_under(const Campaign& campaign, SeatId seat, SeatId commander, AreaId area) {
  std::vector<UnitId> units;
  for (const Unit& unit : campaign.units) {
    if (campaign.world().lies_in(unit.position.box, area) && !check_may_order(campaign, seat, commander, area, unit))
      units.push_back(unit.id);
  }
  return units;
}

Objection check(const Campaign& campaign, SeatId seat, const command::OrderMarch& order) {
  if (auto objection = check_window(campaign, order.window, {Window::sitting})) return objection;
  if (auto objection = check_serves(campaign, seat, order.area)) return objection;
  if (auto unknown = check_units(campaign, order.march.units)) return unknown;
  if (auto unknown = check_box(campaign, order.march.to)) return unknown;
  if (!campaign.world().lies_in(order.march.to, order.area)) {
    return refuse(Reason::not_yours, "A march out of {} needs a vote (§8).", campaign.world().area(order.area).name);
  }
  if (auto objection = check_may_order(campaign, seat, order.area, order.march.units)) return objection;
  for (const Column& column : columns_of(campaign, order.march.units)) {
    if (auto objection = check_march(campaign, column, destination_of(campaign, order.march), order.area))
      return objection;
  }
  return {};
}

void perform(Turn& turn, SeatId seat, const command::OrderMarch& order) {
  const std::vector<FieldOrder>& before = turn->outbreak(order.area).field_orders;
  std::vector<FieldOrder> orders = before;
  std::erase_if(orders, [&](const FieldOrder& each) { return order.march.units.contains(each.unit); });
  Destination destination = destination_of(*turn, order.march);
  destination.overland = true;
  for (const UnitId unit : order.march.units) orders.push_back({unit, destination, seat});
  std::ranges::sort(orders, {}, &FieldOrder::unit);
  if (!std::ranges::equal(orders, before, is_same_order))
    turn.emit(event::FieldOrdersSet{order.area, std::move(orders)});
}

Objection check(const Campaign& campaign, SeatId seat, const command::CancelMarch& cancel) {
  if (auto objection = check_window(campaign, cancel.window, {Window::sitting})) return objection;
  if (auto objection = check_serves(campaign, seat, cancel.area)) return objection;
  if (auto unknown = check_units(campaign, cancel.units)) return unknown;
  return check_may_order(campaign, seat, cancel.area, cancel.units);
}

void perform(Turn& turn, SeatId /*seat*/, const command::CancelMarch& cancel) {
  std::vector<FieldOrder> orders = turn->outbreak(cancel.area).field_orders;
  if (std::erase_if(orders, [&](const FieldOrder& order) { return cancel.units.contains(order.unit); }) > 0)
    turn.emit(event::FieldOrdersSet{cancel.area, std::move(orders)});
}

Objection check(const Campaign& campaign, SeatId seat, const command::OrderSearch& order) {
  if (auto objection = check_window(campaign, order.window, {Window::sitting})) return objection;
  if (auto objection = check_serves(campaign, seat, order.area)) return objection;
  if (const SeatId commander = imperial_commanders(campaign, order.area).at(0); commander != seat) {
    return refuse(Reason::not_yours, "Searches are for {} to order, who is in command (§3.5).",
                  campaign.name(commander));
  }
  for (const BoxId box : order.boxes) {
    if (auto objection = check_in_range(campaign, order.area, box)) return objection;
  }
  return {};
}

void perform(Turn& turn, SeatId seat, const command::OrderSearch& order) {
  if (turn->outbreak(order.area).searches != order.boxes)
    turn.emit(event::SearchesOrdered{order.area, seat, order.boxes});
}

void review_searches(Turn& turn) {
  const std::vector<AreaId> in_arms = turn->areas_in_arms();
  for (const AreaId area : in_arms) {
    const std::optional<SeatId> giver = turn->outbreak(area).searches_by;
    if (!giver || turn->outbreak(area).searches.empty()) continue;
    const auto has_risen_beside = [&](AreaId other) {
      return other != area && turn->outbreak(other).began == turn->month && turn->world().share_ground(other, area);
    };
    const bool still_commands = may_command(*turn, *giver, area);
    if (still_commands && std::ranges::none_of(in_arms, has_risen_beside)) continue;
    turn.emit(event::Lapsed{
        fmt::format("The search for the {}.", turn->world().side_of(area).name),
        still_commands ? "Another side has risen on the same ground, and its leaders may have seen the order (§3.5)."
                       : no_longer_commands(*turn, *giver).message,
        imperial_commanders(*turn, area)});
    turn.emit(event::SearchesOrdered{.area = area, .seat = *giver, .lapsed = true});
  }
}

std::set<UnitId> carry_out_field_orders(Turn& turn) {
  std::set<UnitId> moved;
  // By start, halt and stance. To group the moves by destination would hint at orders that are still secret.
  std::map<std::tuple<BoxId, BoxId, bool>, std::set<UnitId>> halts;
  for (const AreaId area : turn->areas_in_arms()) {
    if (turn->outbreak(area).field_orders.empty()) continue;
    std::set<UnitId> still_marching;
    for (const auto& [destination, units] : obeyable(turn, area, moved)) {
      for (const Column& column : columns_of(*turn, units)) {
        if (const auto objection = check_march(*turn, column, destination, area)) {
          lapse(turn, area, column.units, *objection);
          continue;
        }
        turn.emit(event::MarchSet{column.units, std::nullopt});
        const Itinerary way = itinerary(*turn, column, destination.to, means_for(*turn, destination, area)).value();
        const Stage stage = travel(column.position, way.route, turn->rule_tables().movement.allowance);
        if (!stage.rest.empty()) still_marching.insert(column.units.begin(), column.units.end());
        halts[{column.position.box, stage.position.box, destination.outside && stage.rest.empty()}].insert(
            column.units.begin(), column.units.end());
        moved.insert(column.units.begin(), column.units.end());
      }
    }
    std::vector<FieldOrder> standing = turn->outbreak(area).field_orders;
    std::erase_if(standing, [&](const FieldOrder& order) { return !still_marching.contains(order.unit); });
    turn.emit(event::FieldOrdersSet{area, std::move(standing)});
  }
  for (const auto& [halt, units] : halts) turn.emit(event::UnitsMoved{units, {std::get<1>(halt)}, std::get<2>(halt)});
  return moved;
}

}  // namespace despatch::rules
