#include "core/rules/forces/recruiting.hpp"

#include <algorithm>
#include <map>

#include "core/rules/engine/checks.hpp"
#include "core/rules/forces/ground.hpp"
#include "core/rules/forces/marches.hpp"
#include "core/rules/natives/revolts.hpp"
#include "core/rules/treasury/treasury.hpp"

namespace despatch::rules {
namespace {

constexpr int most_units = 500;

Objection check_depot(const Campaign& campaign, TroopId troop) {
  const World& world = campaign.world();
  const BoxId depot = campaign.world().depot_of(troop);
  const auto cannot = [&](std::string_view why) {
    return refuse(Reason::cannot_raise, "No {} can be raised at {}: {} (§10.1).", world.unit_name(troop),
                  world.place_name(depot), why);
  };
  if (world.vessel(troop) == nullptr && world.nationality_of(troop).ally) return cannot("they are allies");
  const auto& area = world.region_of(depot).area;
  if (area && campaign.province(*area).independent) return cannot("the area is independent");
  if (native_garrison(campaign, depot)) return cannot("natives hold it");
  if (area && is_in_revolt(campaign, *area)) return cannot("the area is in revolt");
  return {};
}

}  // namespace

std::set<UnitId> muster(Turn& turn, TroopId troop, int count, BoxId box, const std::vector<std::string>& names) {
  const World& world = turn->world();
  event::UnitsRaised raised;
  std::set<UnitId> ids;
  UnitId id = turn->club.last_unit;
  for (int each = 0; each < count; ++each) {
    id = id.next();
    ids.insert(id);
    raised.units.push_back({.id = id,
                            .troop = troop,
                            .figures = world.vessel(troop) == nullptr ? world.arm_of(troop).unit_figures : Figures{},
                            .position = {box},
                            .theatre = world.region_of(box).theatre,
                            .name = each < std::ssize(names) ? names[each] : std::string{}});
  }
  turn.emit(std::move(raised));
  return ids;
}

void befall(Turn& turn, const effect::LandUnits& landing) {
  const int count = std::min(landing.units, most_units - static_cast<int>(turn->units.size()));
  if (count > 0) muster(turn, landing.troop, count, landing.at, landing.names);
}

Objection check(const Campaign& campaign, const measure::Raise& raise) {
  if (find_id(campaign.scenario().troops, raise.troop) == nullptr && campaign.world().vessel(raise.troop) == nullptr) {
    return refuse(Reason::unknown_id, "There are no troops \"{}\".", raise.troop);
  }
  if (auto objection = check_count(raise.count, most_units_raised, "units raised")) return objection;
  if (std::ssize(campaign.units) + raise.count > most_units) {
    return refuse(Reason::too_many, "The Empire may keep {} units at most.", most_units);
  }
  if (auto objection = check_depot(campaign, raise.troop)) return objection;
  if (!raise.to) return {};
  return check_march(campaign, {.position = {campaign.world().depot_of(raise.troop)}}, destination_of(campaign, raise));
}

Destination destination_of(const Campaign& campaign, const measure::Raise& raise) {
  return {.to = raise.to.value(), .afloat = campaign.world().vessel(raise.troop) != nullptr};
}

Pounds price_of(const Campaign& campaign, TroopId troop) {
  if (const Vessel* const vessel = campaign.world().vessel(troop)) return vessel->price;
  const Arm& arm = campaign.world().arm_of(troop);
  return campaign.settings().paid_raising.value_or(false) ? arm.replacement * arm.unit_figures.value : Pounds{};
}

void carry_out(Turn& turn, const measure::Raise& raise) {
  if (const auto objection = check(*turn, raise)) {
    turn.emit(
        event::Lapsed{fmt::format("The raising of {}.", turn->world().unit_name(raise.troop)), objection->message});
    return;
  }
  if (const Pounds price = price_of(*turn, raise.troop); price > Pounds{}) {
    const bool is_vessel = turn->world().vessel(raise.troop) != nullptr;
    charge(turn, is_vessel ? Expense::gunboats : Expense::raising,
           turn->world().unit_name(raise.troop) + (is_vessel ? " built" : " raised"), raise.count, price);
  }
  const std::set<UnitId> units = muster(turn, raise.troop, raise.count, turn->world().depot_of(raise.troop));
  if (!raise.to) return;
  turn.emit(event::MarchSet{units, destination_of(*turn, raise)});
  carry_out_marches(turn, units);
}

bool is_bound_for_depot(const Campaign& campaign, const Unit& unit) {
  return !unit.duty && (unit.march ? unit.march->to : unit.position.box) == campaign.world().depot_of(unit.troop);
}

Objection check(const Campaign& campaign, const measure::Disband& disband) {
  if (auto unknown = check_units(campaign, disband.units)) return unknown;
  for (const UnitId id : disband.units) {
    const Unit& unit = by_id(campaign.units, id);
    if (auto objection = check_off_duty(campaign, unit)) return objection;
    if (is_bound_for_depot(campaign, unit)) continue;
    return refuse(Reason::not_at_depot, "Unit {} can be disbanded only at {} (§10.1). Vote it a march there first.",
                  id.value, campaign.world().place_name(campaign.world().depot_of(unit.troop)));
  }
  return {};
}

void carry_out(Turn& turn, const measure::Disband& disband) {
  std::set<UnitId> at_depot;
  std::set<UnitId> away;
  for (const UnitId id : disband.units) {
    const Unit* const unit = find_id(turn->units, id);
    if (unit == nullptr) continue;
    (!unit->position.voyage && unit->position.box == turn->world().depot_of(unit->troop) ? at_depot : away).insert(id);
  }
  if (!away.empty()) {
    turn.emit(event::Lapsed{fmt::format("The disbanding of {}.", words::units(*turn, away)),
                            "A unit is disbanded only at its depot (§10.1)."});
  }
  if (!at_depot.empty()) turn.emit(event::UnitsRemoved{at_depot, event::Fate::disbanded});
}

void merge_short_units(Turn& turn, BoxId box) {
  std::map<TroopId, std::vector<Unit>> short_units;
  for (const Unit* unit : units_at(*turn, box)) {
    if (!unit->duty && unit->figures < turn->world().arm_of(unit->troop).unit_figures)
      short_units[unit->troop].push_back(*unit);
  }
  std::set<UnitId> emptied;
  for (const auto& [troop, units] : short_units) {
    Figures pool;
    for (const Unit& unit : units) pool += unit.figures;
    for (const Unit& unit : units) {
      const Figures share = std::min(pool, turn->world().arm_of(troop).unit_figures);
      pool -= share;
      turn.emit(event::UnitStrengthSet{unit.id, share});
      if (share == Figures{}) emptied.insert(unit.id);
    }
  }
  if (!emptied.empty()) turn.emit(event::UnitsRemoved{emptied, event::Fate::merged});
}

void replace_losses(Turn& turn) {
  const std::vector<Unit> units = turn->units;
  for (const Unit& unit : units) {
    if (turn->world().vessel(unit.troop) != nullptr) continue;
    const Arm& arm = turn->world().arm_of(unit.troop);
    if (unit.figures >= arm.unit_figures) continue;
    charge(turn, Expense::replacements, fmt::format("Replacements, {}", arm.name),
           (arm.unit_figures - unit.figures).value, arm.replacement);
    turn.emit(event::UnitStrengthSet{unit.id, arm.unit_figures});
  }
}

}  // namespace despatch::rules
