#include "core/rules/natives/revolts.hpp"

#include <algorithm>
#include <map>

#include "core/rules/forces/ground.hpp"
#include "core/rules/forces/recruiting.hpp"

namespace despatch::rules {

bool is_in_revolt(const Campaign& campaign, AreaId area) {
  return campaign.in_arms(area) && !campaign.world().side_of(area).defectors.empty();
}

void defect(Turn& turn, AreaId area) {
  const World& world = turn->world();
  event::Defected defected{.area = area};
  std::set<UnitId> units;
  std::map<BoxId, Strength> by_box;
  for (const Unit* unit : units_in(*turn, area)) {
    const Troop& troop = world.troop(unit->troop);
    if (!has(world.side_of(area).defectors, troop.nationality)) continue;
    units.insert(unit->id);
    defected.troops[troop.id] += unit->figures;
    by_box[unit->position.box][troop.arm] += unit->figures;
  }
  if (units.empty()) return;
  std::set<BoxId> held;
  for (const UnitId id : units) {
    if (const Unit& unit = by_id(turn->units, id); is_inside(*turn, unit)) held.insert(unit.position.box);
  }
  turn.emit(event::UnitsRemoved{units, event::Fate::defected});

  Army& army = defected.army;
  for (const auto& [box, strength] : by_box) {
    army.last_force = army.last_force.next();
    army.forces.push_back({.id = army.last_force,
                           .box = box,
                           .strength = strength,
                           .inside = held.contains(box) && !has_imperial_garrison(*turn, box),
                           .last_active = turn->month + -1});
  }
  turn.emit(std::move(defected));
  for (const auto& [box, strength] : by_box) turn.emit(event::Sighted{area, {box, turn->month, true, strength}});
}

void return_defectors(Turn& turn, AreaId area, const Outbreak& revolt) {
  const World& world = turn->world();
  Strength survivors;
  for (const Force& force : revolt.army.forces) survivors = plus(survivors, force.strength);
  for (const auto& [troop, defected] : revolt.defected) {
    const Arm& arm = world.arm_of(troop);
    const Figures returning = std::min(defected, figures_of(survivors, arm.id));
    if (returning == Figures{}) continue;
    survivors = minus(survivors, {{arm.id, returning}});
    const int count = (returning.value + arm.unit_figures.value - 1) / arm.unit_figures.value;
    const UnitId last = *muster(turn, troop, count, world.area(area).capital).rbegin();
    turn.emit(event::UnitStrengthSet{last, returning - arm.unit_figures * (count - 1)});
  }
}

}  // namespace despatch::rules
