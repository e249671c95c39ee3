#include "core/rules/politics/calamities.hpp"

#include "core/rules/forces/ground.hpp"
#include "core/rules/politics/cards.hpp"
#include "core/text/words.hpp"

namespace despatch::rules {
namespace {

void sicken(Turn& turn, UnitId id, int percent) {
  const Figures before = by_id(turn->units, id).figures;
  const Figures lost = percent_of(before, percent);
  turn.emit(event::CardTold{
      fmt::format("Sickness takes {} from {}.", words::counted(lost.value, "figure"), words::units(*turn, {id}))});
  if (lost == before) return turn.emit(event::UnitsRemoved{{id}, event::Fate::sickened});
  turn.emit(event::UnitStrengthSet{id, before - lost});
}

}  // namespace

void befall(Turn& turn, const effect::Storm& storm) {
  turn.emit(event::FleetSet{{.position = {turn->scenario().home}}});
  std::vector<UnitId> exposed;
  for (const BoxId port : storm.ports) {
    for (const Unit* unit : units_at(*turn, port)) exposed.push_back(unit->id);
  }
  if (exposed.empty()) return;
  const UnitId lost = turn.draw(for_card_in_play(*turn, fmt::format("storm/{}", storm.ports.front())), exposed);
  turn.emit(event::UnitsRemoved{{lost}, event::Fate::drowned});
}

void befall(Turn& turn, const effect::HorseSickness& sickness) {
  const World& world = turn->world();
  for (const UnitId id : ids_of(units_in(*turn, sickness.area))) {
    if (world.arm_of(by_id(turn->units, id).troop).mounted) sicken(turn, id, sickness.percent);
  }
  for (const AreaId area : turn->areas_in_arms()) {
    const std::vector<Force> forces = turn->outbreak(area).army.forces;
    for (const Force& force : forces) {
      Strength lost = percent_of(force.strength, sickness.percent);
      std::erase_if(lost, [&](const auto& arm) { return !world.arm(arm.first).mounted; });
      if (world.lies_in(force.box, sickness.area) && !lost.empty())
        turn.emit(event::ForceDwindled{area, force.id, std::nullopt, lost});
    }
  }
}

void befall(Turn& turn, const effect::Epidemic& epidemic) {
  for (const Box& box : turn->world().boxes()) {
    if (!has(epidemic.regions, box.region)) continue;
    for (const UnitId id : ids_of(units_at(*turn, box.id))) {
      const int die = turn.roll(for_card_in_play(*turn, fmt::format("epidemic/{}", id.value)));
      sicken(turn, id, row_for(turn->rule_tables().attrition_percent, die));
    }
  }
}

}  // namespace despatch::rules
