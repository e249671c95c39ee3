#include "core/rules/forces/duties.hpp"

#include <algorithm>
#include <tuple>

#include "core/rules/engine/checks.hpp"
#include "core/rules/forces/ground.hpp"
#include "core/rules/forces/marches.hpp"
#include "core/rules/politics/cards.hpp"

namespace despatch::rules {
namespace {

std::optional<Duty> reviewed(Duty duty, const Position& position, bool under_way, Month month) {
  if (under_way) return duty;
  if (position.box != duty.box) return {};
  if (duty.months && !duty.until) duty.until = month + *duty.months;
  if (duty.until && *duty.until <= month) return {};
  return duty;
}

bool differs(const Duty& before, const std::optional<Duty>& after) { return !after || after->until != before.until; }

}  // namespace

void befall(Turn& turn, const effect::SendUnits& order) {
  // The House hears one call at a time, so an earlier card's is answered for it.
  answer_call(turn);
  turn.emit(event::CallSet{Call{card_in_play(*turn), order.units, {order.to, order.months}}});
}

void befall(Turn& turn, const effect::SendFleet& order) {
  if (!Routes::between(*turn, turn->fleet.position, order.to, fleet_means())) return;
  turn.emit(event::FleetSet{{turn->fleet.position, order.to, Duty{order.to, order.months}}});
}

std::vector<UnitId> available_for_call(const Campaign& campaign) {
  if (!campaign.call || !is_open(campaign, campaign.call->duty.box)) return {};
  const World& world = campaign.world();
  std::set<UnitId> free;
  for (const Unit& unit : campaign.units) {
    if (!unit.duty && world.vessel(unit.troop) == nullptr) free.insert(unit.id);
  }
  std::vector<std::tuple<bool, bool, bool, Days, UnitId>> ranked;
  for (const Itinerary& way : itineraries(campaign, measure::March{free, campaign.call->duty.box})) {
    const bool away = way.column.position.voyage || way.column.position.box != campaign.scenario().home;
    for (const UnitId id : way.column.units) {
      const Unit& unit = by_id(campaign.units, id);
      ranked.emplace_back(world.nationality_of(unit.troop).auxiliary, away, unit.march.has_value(), length(way.route),
                          id);
    }
  }
  std::ranges::sort(ranked);
  std::vector<UnitId> units;
  units.reserve(ranked.size());
  for (const auto& each : ranked) units.push_back(std::get<UnitId>(each));
  return units;
}

Objection check(const Campaign& campaign, const measure::Detach& detach) {
  if (!campaign.call || campaign.call->card != detach.card)
    return refuse(Reason::already_so, "That card is not calling for units.");
  if (auto objection = check(campaign, measure::March{detach.units, campaign.call->duty.box})) return objection;
  for (const UnitId id : detach.units) {
    if (campaign.world().vessel(by_id(campaign.units, id).troop) != nullptr) {
      return refuse(Reason::out_of_order, "The card calls for troops, and unit {} is a gunboat.", id.value);
    }
  }
  return check_count(static_cast<int>(detach.units.size()), campaign.call->units, "units sent");
}

void enact(Turn& turn, const measure::Detach& detach) {
  Call call = turn->call.value();
  call.units -= static_cast<int>(detach.units.size());
  turn.emit(event::CallSet{call.units > 0 ? std::optional{call} : std::nullopt});
  std::set<UnitId> diverted = detach.units;
  std::erase_if(diverted, [&](UnitId id) { return !by_id(turn->units, id).march; });
  if (!diverted.empty())
    turn.emit(event::Lapsed{fmt::format("The march of {}.", words::units(*turn, diverted)),
                            "The card's call comes first (§5)."});
  turn.emit(event::DutySet{detach.units, call.duty});
  turn.emit(event::MarchSet{detach.units, Destination{call.duty.box}});
}

void answer_call(Turn& turn) {
  if (!turn->call) return;
  const Call call = *turn->call;
  std::vector<UnitId> units = available_for_call(*turn);
  if (std::ssize(units) > call.units) units.resize(call.units);
  if (!units.empty()) enact(turn, measure::Detach{call.card, {units.begin(), units.end()}});
  if (!turn->call) return;
  turn.emit(event::Lapsed{fmt::format("The call for {} at {}.", words::counted(turn->call->units, "unit"),
                                      turn->world().place_name(call.duty.box)),
                          "No free unit can get there."});
  turn.emit(event::CallSet{});
}

void review_duties(Turn& turn) {
  const std::vector<Unit> units = turn->units;
  for (const Unit& unit : units) {
    if (!unit.duty) continue;
    const auto duty = reviewed(*unit.duty, unit.position, unit.march.has_value(), turn->month);
    if (differs(*unit.duty, duty)) turn.emit(event::DutySet{{unit.id}, duty});
  }
  const Fleet fleet = turn->fleet;
  if (!fleet.duty) return;
  const auto duty = reviewed(*fleet.duty, fleet.position, fleet.bound_for.has_value(), turn->month);
  if (differs(*fleet.duty, duty)) turn.emit(event::FleetSet{{fleet.position, fleet.bound_for, duty}});
}

}  // namespace despatch::rules
