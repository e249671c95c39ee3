#include "core/rules/forces/marches.hpp"

#include <algorithm>
#include <map>

#include "core/rules/engine/checks.hpp"
#include "core/rules/forces/ground.hpp"
#include "core/rules/treasury/treasury.hpp"

namespace despatch::rules {
namespace {

bool is_same(const Position& a, const Position& b) {
  if (a.box != b.box || a.voyage.has_value() != b.voyage.has_value()) return false;
  return !a.voyage || !b.voyage || (a.voyage->to == b.voyage->to && a.voyage->left == b.voyage->left);
}

bool has_gunboat(const Campaign& campaign, const std::set<UnitId>& units) {
  return std::ranges::any_of(
      units, [&](UnitId id) { return campaign.world().vessel(by_id(campaign.units, id).troop) != nullptr; });
}

Objection check_berths(const Campaign& campaign, const Column& column) {
  const World& world = campaign.world();
  Figures berths;
  Figures load;
  for (const UnitId id : column.units) {
    const Unit& unit = by_id(campaign.units, id);
    if (const Vessel* const vessel = world.vessel(unit.troop)) {
      berths += vessel->capacity;
    } else {
      load += unit.figures * (world.arm_of(unit.troop).mounted ? 2 : 1);
    }
  }
  if (load <= berths) return {};
  return refuse(Reason::overloaded,
                "The troops at {} need room for {} figures, horsemen counting double, and the gunboats with them have "
                "room for {} (§10.3).",
                world.place_name(column.position.box), load.value, berths.value);
}

// Returns whether the column has further to go.
bool march_for_a_month(Turn& turn, const Column& column, const Destination& destination) {
  Route route = Routes::between(*turn, column.position, destination.to, means_for(*turn, destination)).value();
  const Stage stage = travel(column.position, std::move(route), turn->rule_tables().movement.allowance);
  turn.emit(event::UnitsMoved{column.units, stage.position, destination.outside && stage.rest.empty()});
  if (stage.sailed && !destination.afloat) {
    charge(turn, Expense::sea_transport, "Units carried by sea", static_cast<int>(column.units.size()),
           turn->prices().sea_transport);
  }
  return !stage.rest.empty();
}

void carry_out(Turn& turn, const Column& column, Destination destination) {
  const auto objection = check_march(*turn, column, destination);
  if (objection) {
    turn.emit(event::Lapsed{fmt::format("The march of {} to {}.", words::units(*turn, column.units),
                                        turn->world().place_name(destination.to)),
                            objection->message});
    if (!column.position.voyage) return turn.emit(event::MarchSet{column.units, std::nullopt});
    // Nobody is left at sea: the ships make for the port ahead.
    destination = {.to = column.position.voyage->to, .afloat = has_gunboat(*turn, column.units)};
  }
  const bool goes_on = march_for_a_month(turn, column, destination);
  if (objection || !goes_on)
    turn.emit(event::MarchSet{column.units, goes_on ? std::optional{destination} : std::nullopt});
}

std::optional<BoxId> nearest_open_box(const Campaign& campaign, const Position& from, const Means& means) {
  const Routes routes{campaign, from, means};
  std::optional<BoxId> nearest;
  for (const Box& box : campaign.world().boxes()) {
    if (!routes.days_to(box.id) || !is_open(campaign, box.id)) continue;
    if (!nearest || routes.days_to(box.id) < routes.days_to(*nearest)) nearest = box.id;
  }
  return nearest;
}

// By sea only if there is no other way (§14).
void evacuate(Turn& turn, const Column& column, const Means& means) {
  Means inland = means;
  inland.sea = false;
  auto nearest = nearest_open_box(*turn, column.position, inland);
  if (!nearest) nearest = nearest_open_box(*turn, column.position, means);
  turn.emit(event::UnitsMoved{column.units, {nearest.value_or(turn->scenario().home)}, false});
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
  auto route = Routes::between(campaign, column.position, to, means);
  if (!route) return {};
  const Timetable times = timetable(column.position, *route, campaign.rule_tables().movement.allowance);
  return Itinerary{column, std::move(*route), times};
}

Destination destination_of(const Campaign& campaign, const measure::March& march) {
  return {march.to, march.overland, march.outside, has_gunboat(campaign, march.units)};
}

Means means_for(const Campaign& campaign, const Destination& destination, std::optional<AreaId> within) {
  const Means means = within ? field_means(campaign, *within) : imperial_means(campaign, destination.overland);
  return destination.afloat ? by_water(means) : means;
}

std::vector<Itinerary> itineraries(const Campaign& campaign, const measure::March& march,
                                   std::optional<AreaId> within) {
  const Means means = means_for(campaign, destination_of(campaign, march), within);
  std::vector<Itinerary> ways;
  for (const Column& column : columns_of(campaign, march.units)) {
    if (auto way = itinerary(campaign, column, march.to, means)) ways.push_back(std::move(*way));
  }
  return ways;
}

Objection check_march(const Campaign& campaign, const Column& column, const Destination& destination,
                      std::optional<AreaId> within) {
  const BoxId to = destination.to;
  if (auto unknown = check_box(campaign, to)) return unknown;
  const World& world = campaign.world();
  if (!is_open(campaign, to)) {
    return refuse(Reason::area_closed,
                  "{} is in an independent area at peace, which Imperial troops may not enter (§6.5).",
                  world.place_name(to));
  }
  if (auto objection = destination.afloat ? check_berths(campaign, column) : Objection{}) return objection;
  const Means means = means_for(campaign, destination, within);
  if (Routes::between(campaign, column.position, to, means)) return {};
  const char* const by_land = means.sea ? "" : " by land";
  return refuse(Reason::no_route, "No open route{} leads from {} to {} (§8).",
                destination.afloat ? " by water" : by_land, world.place_name(column.position.box),
                world.place_name(to));
}

Objection check(const Campaign& campaign, const measure::March& march) {
  if (auto unknown = check_units(campaign, march.units)) return unknown;
  for (const UnitId id : march.units) {
    if (auto objection = check_off_duty(campaign, by_id(campaign.units, id))) return objection;
  }
  for (const Column& column : columns_of(campaign, march.units)) {
    if (auto objection = check_march(campaign, column, destination_of(campaign, march))) return objection;
  }
  return {};
}

void enact(Turn& turn, const measure::March& march) {
  turn.emit(event::MarchSet{march.units, destination_of(*turn, march)});
}

Objection check(const Campaign& campaign, const measure::MoveFleet& move) {
  if (auto unknown = check_box(campaign, move.to)) return unknown;
  if (const auto& duty = campaign.fleet.duty)
    return refuse(Reason::on_duty, "A card has sent the fleet to {}, and it is not yet free (§5).",
                  campaign.world().place_name(duty->box));
  if (Routes::between(campaign, campaign.fleet.position, move.to, fleet_means())) return {};
  return refuse(Reason::no_route, "No sea lane takes the fleet to {} (§8.4).", campaign.world().place_name(move.to));
}

void enact(Turn& turn, const measure::MoveFleet& move) { turn.emit(event::FleetSet{{turn->fleet.position, move.to}}); }

void carry_out_marches(Turn& turn, const std::set<UnitId>& units) {
  std::map<Destination, std::set<UnitId>> by_destination;
  for (const UnitId id : units) {
    if (const auto& march = by_id(turn->units, id).march) by_destination[*march].insert(id);
  }
  for (const auto& [destination, bound] : by_destination) {
    for (const Column& column : columns_of(*turn, bound)) carry_out(turn, column, destination);
  }
}

void sail_fleet(Turn& turn) {
  const Fleet fleet = turn->fleet;
  if (!fleet.bound_for) return;
  const Route route = Routes::between(*turn, fleet.position, *fleet.bound_for, fleet_means()).value();
  const Stage stage = travel(fleet.position, route, turn->rule_tables().movement.allowance);
  turn.emit(event::FleetSet{{stage.position, stage.rest.empty() ? std::nullopt : fleet.bound_for, fleet.duty}});
}

void evacuate(Turn& turn) {
  std::set<UnitId> troops;
  std::set<UnitId> gunboats;
  for (const Unit& unit : turn->units) {
    if (unit.position.voyage || is_open(*turn, unit.position.box)) continue;
    (turn->world().vessel(unit.troop) == nullptr ? troops : gunboats).insert(unit.id);
  }
  for (const Column& column : columns_of(*turn, troops)) evacuate(turn, column, safe_conduct());
  for (const Column& column : columns_of(*turn, gunboats)) evacuate(turn, column, by_water(safe_conduct()));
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
