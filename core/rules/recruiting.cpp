#include "core/rules/recruiting.hpp"

#include "core/rules/checks.hpp"
#include "core/rules/ground.hpp"
#include "core/rules/marches.hpp"
#include "core/rules/treasury.hpp"

namespace despatch::rules {
namespace {

constexpr int most_units = 500;

BoxId depot_of(const Campaign& campaign, TroopId troop) { return campaign.world().nationality_of(troop).depot; }

Objection check_depot(const Campaign& campaign, TroopId troop) {
  const World& world = campaign.world();
  const BoxId depot = depot_of(campaign, troop);
  const auto cannot = [&](std::string_view why) {
    return refuse(Reason::cannot_raise, "No {} can be raised at {}: {} (§10.1).", world.troop(troop).name,
                  world.place_name(depot), why);
  };
  if (!is_open(campaign, depot)) return cannot("the area is independent");
  if (native_garrison(campaign, depot)) return cannot("natives hold it");
  const auto& area = world.region_of(depot).area;
  if (area && campaign.in_arms(*area) && world.side_of(*area).mobilisation.empty())
    return cannot("the area is in revolt");
  return {};
}

}  // namespace

std::set<UnitId> muster(Turn& turn, TroopId troop, int count, BoxId box) {
  const World& world = turn->world();
  event::UnitsRaised raised;
  std::set<UnitId> ids;
  UnitId id = turn->club.last_unit;
  for (int each = 0; each < count; ++each) {
    id = id.next();
    ids.insert(id);
    raised.units.push_back({.id = id,
                            .troop = troop,
                            .figures = world.arm(world.troop(troop).arm).unit_figures,
                            .position = {box},
                            .theatre = world.region_of(box).theatre});
  }
  turn.emit(std::move(raised));
  return ids;
}

Objection check(const Campaign& campaign, const measure::Raise& raise) {
  if (find_id(campaign.scenario().troops, raise.troop) == nullptr) {
    return refuse(Reason::unknown_id, "There are no troops \"{}\".", raise.troop);
  }
  if (auto objection = check_count(raise.count, most_units_raised, "units raised")) return objection;
  if (std::ssize(campaign.units) + raise.count > most_units) {
    return refuse(Reason::too_many, "The Empire may keep {} units at most.", most_units);
  }
  if (auto objection = check_depot(campaign, raise.troop)) return objection;
  if (!raise.to) return {};
  return check_march(campaign, {depot_of(campaign, raise.troop)}, *raise.to, imperial_means(campaign, false));
}

void carry_out(Turn& turn, const measure::Raise& raise) {
  if (const auto objection = check(*turn, raise)) {
    turn.emit(
        event::Lapsed{fmt::format("The raising of {}.", turn->world().troop(raise.troop).name), objection->message});
    return;
  }
  const std::set<UnitId> units = muster(turn, raise.troop, raise.count, depot_of(*turn, raise.troop));
  if (!raise.to) return;
  turn.emit(event::MarchSet{units, Destination{*raise.to}});
  carry_out_marches(turn, units);
}

bool is_bound_for_depot(const Campaign& campaign, const Unit& unit) {
  return (unit.march ? unit.march->to : unit.position.box) == depot_of(campaign, unit.troop);
}

Objection check(const Campaign& campaign, const measure::Disband& disband) {
  if (auto unknown = check_units(campaign, disband.units)) return unknown;
  for (const UnitId id : disband.units) {
    const Unit& unit = by_id(campaign.units, id);
    if (is_bound_for_depot(campaign, unit)) continue;
    return refuse(Reason::not_at_depot, "Unit {} can be disbanded only at {} (§10.1). Vote it a march there first.",
                  id.value, campaign.world().place_name(depot_of(campaign, unit.troop)));
  }
  return {};
}

void carry_out(Turn& turn, const measure::Disband& disband) {
  std::set<UnitId> at_depot;
  std::set<UnitId> away;
  for (const UnitId id : disband.units) {
    const Unit* const unit = find_id(turn->units, id);
    if (unit == nullptr) continue;
    (!unit->position.voyage && unit->position.box == depot_of(*turn, unit->troop) ? at_depot : away).insert(id);
  }
  if (!away.empty()) {
    turn.emit(event::Lapsed{fmt::format("The disbanding of {}.", words::units(*turn, away)),
                            "A unit is disbanded only at its depot (§10.1)."});
  }
  if (!at_depot.empty()) turn.emit(event::UnitsRemoved{at_depot, event::Fate::disbanded});
}

void replace_losses(Turn& turn) {
  const std::vector<Unit> units = turn->units;
  for (const Unit& unit : units) {
    const Arm& arm = turn->world().arm(turn->world().troop(unit.troop).arm);
    if (unit.figures >= arm.unit_figures) continue;
    charge(turn, Expense::replacements, fmt::format("Replacements, {}", arm.name),
           (arm.unit_figures - unit.figures).value, arm.replacement);
    turn.emit(event::UnitStrengthSet{unit.id, arm.unit_figures});
  }
}

}  // namespace despatch::rules
