#include "core/rules/marches.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include "core/rules/checks.hpp"
#include "core/rules/ground.hpp"
#include "core/rules/treasury.hpp"

namespace despatch::rules {
namespace {

bool is_same(const Position& a, const Position& b) {
  if (a.box != b.box || a.voyage.has_value() != b.voyage.has_value()) return false;
  return !a.voyage || !b.voyage || (a.voyage->to == b.voyage->to && a.voyage->left == b.voyage->left);
}

void carry_out(Turn& turn, const Column& column, Destination destination) {
  const Means means = imperial_means(*turn, destination.overland);
  const auto objection = check_march(*turn, column.position, destination.to, means);
  if (objection) {
    turn.emit(event::Lapsed{fmt::format("The march of {} to {}.", words::units(*turn, column.units),
                                        turn->world().place_name(destination.to)),
                            objection->message});
    // Nobody is left at sea: the ships make for the port ahead.
    destination = {column.position.voyage ? column.position.voyage->to : column.position.box};
  }
  const bool sets_out = !objection || column.position.voyage;
  const bool goes_on =
      sets_out && march_for_a_month(turn, itinerary(*turn, column, destination.to, means).value(), destination);
  if (objection || !goes_on)
    turn.emit(event::MarchSet{column.units, goes_on ? std::optional{destination} : std::nullopt});
}

}  // namespace

std::vector<Column> columns_of(const Campaign& campaign, const std::set<UnitId>& units) {
  std::vector<Column> columns;
  for (const UnitId id : units) {
    const Position& position = by_id(campaign.units, id).position;
    const auto with =
        std::ranges::find_if(columns, [&](const Column& each) { return is_same(each.position, position); });
    (with == columns.end() ? columns.emplace_back(Column{.position = position}) : *with).units.insert(id);
  }
  return columns;
}

std::optional<Itinerary> itinerary(const Campaign& campaign, const Column& column, BoxId to, const Means& means) {
  const auto route = Routes{campaign, column.position, means}.to(to);
  if (!route) return {};
  return Itinerary{column, *route, timetable(column.position, *route, campaign.tables().movement.allowance)};
}

std::vector<Itinerary> itineraries(const Campaign& campaign, const measure::March& march, const Means& means) {
  std::vector<Itinerary> ways;
  for (const Column& column : columns_of(campaign, march.units)) {
    if (auto way = itinerary(campaign, column, march.to, means)) ways.push_back(std::move(*way));
  }
  return ways;
}

Objection check_march(const Campaign& campaign, const Position& from, BoxId to, const Means& means) {
  if (auto unknown = check_box(campaign, to)) return unknown;
  const World& world = campaign.world();
  if (!is_open(campaign, to)) {
    return refuse(Reason::area_closed,
                  "{} is in an independent area at peace, which Imperial troops may not enter (§6.5).",
                  world.place_name(to));
  }
  if (Routes{campaign, from, means}.days_to(to)) return {};
  return refuse(Reason::no_route, "No open route{} leads from {} to {} (§8).", means.sea ? "" : " by land",
                world.place_name(from.box), world.place_name(to));
}

Destination destination_of(const measure::March& march) { return {march.to, march.overland, march.outside}; }

Objection check(const Campaign& campaign, const measure::March& march) {
  if (auto unknown = check_units(campaign, march.units)) return unknown;
  const Means means = imperial_means(campaign, march.overland);
  for (const Column& column : columns_of(campaign, march.units)) {
    if (auto objection = check_march(campaign, column.position, march.to, means)) return objection;
  }
  return {};
}

void enact(Turn& turn, const measure::March& march) { turn.emit(event::MarchSet{march.units, destination_of(march)}); }

Objection check(const Campaign& campaign, const measure::MoveFleet& move) {
  if (auto unknown = check_box(campaign, move.to)) return unknown;
  if (Routes{campaign, campaign.fleet.position, fleet_means(campaign)}.days_to(move.to)) return {};
  return refuse(Reason::no_route, "No sea lane takes the fleet to {} (§8.4).", campaign.world().place_name(move.to));
}

void enact(Turn& turn, const measure::MoveFleet& move) { turn.emit(event::FleetSet{{turn->fleet.position, move.to}}); }

bool march_for_a_month(Turn& turn, const Itinerary& way, const Destination& destination) {
  const Column& column = way.column;
  const Stage stage = travel(column.position, way.route, turn->tables().movement.allowance);
  turn.emit(event::UnitsMoved{column.units, stage.position, destination.outside && stage.rest.empty()});
  if (stage.sailed) {
    charge(turn, Expense::sea_transport, "Units carried by sea", static_cast<int>(column.units.size()),
           turn->prices().sea_transport);
  }
  return !stage.rest.empty();
}

void carry_out_marches(Turn& turn, const std::set<UnitId>& units) {
  std::map<std::tuple<BoxId, bool, bool>, std::set<UnitId>> by_destination;
  for (const UnitId id : units) {
    if (const auto& march = by_id(turn->units, id).march)
      by_destination[{march->to, march->overland, march->outside}].insert(id);
  }
  for (const auto& [destination, bound] : by_destination) {
    const auto& [to, overland, outside] = destination;
    for (const Column& column : columns_of(*turn, bound)) carry_out(turn, column, {to, overland, outside});
  }
}

void sail_fleet(Turn& turn) {
  const Fleet fleet = turn->fleet;
  if (!fleet.bound_for) return;
  const Route route = Routes{*turn, fleet.position, fleet_means(*turn)}.to(*fleet.bound_for).value();
  const Stage stage = travel(fleet.position, route, turn->tables().movement.allowance);
  turn.emit(event::FleetSet{{stage.position, stage.rest.empty() ? std::nullopt : fleet.bound_for}});
}

void evacuate(Turn& turn) {
  std::set<UnitId> trespassers;
  for (const Unit& unit : turn->units) {
    if (!unit.position.voyage && !is_open(*turn, unit.position.box)) trespassers.insert(unit.id);
  }
  for (const Column& column : columns_of(*turn, trespassers)) {
    const Routes routes{*turn, column.position, safe_conduct(*turn)};
    std::optional<BoxId> nearest;
    for (const Box& box : turn->world().boxes()) {
      if (!is_open(*turn, box.id) || !routes.days_to(box.id)) continue;
      if (!nearest || routes.days_to(box.id) < routes.days_to(*nearest)) nearest = box.id;
    }
    turn.emit(event::UnitsMoved{column.units, {nearest.value()}, false});
  }
}

void post_units(Turn& turn) {
  std::map<std::optional<TheatreId>, std::set<UnitId>> postings;
  for (const Unit& unit : turn->units) {
    const BoxId box = unit.position.box;
    const bool quiet =
        std::ranges::none_of(turn->world().areas_of(box), [&](AreaId area) { return turn->in_arms(area); });
    const auto& theatre = turn->world().region_of(box).theatre;
    if (quiet && !unit.march && unit.theatre != theatre) postings[theatre].insert(unit.id);
  }
  for (const auto& [theatre, units] : postings) turn.emit(event::UnitsPosted{units, theatre});
}

}  // namespace despatch::rules
