#include "core/rules/natives/levies.hpp"

#include "core/text/words.hpp"

namespace despatch::rules {

void mobilise(Turn& turn, AreaId area) {
  const Side& side = turn->world().side_of(area);
  if (side.mobilisation.empty()) return;
  const int cadre = turn.roll(fmt::format("cadre/{}", area));
  const int multiple = turn.roll(fmt::format("multiple/{}", area));
  turn.emit(event::LevyRaised{area, {cadre, multiple}, times(row_for(side.mobilisation, cadre), multiple)});
}

void raise_levy(Turn& turn, AreaId area) {
  const Side& side = turn->world().side_of(area);
  if (turn->outbreak(area).began == turn->month) {
    // An opening may have given it forces instead.
    if (turn->outbreak(area).army.forces.empty()) mobilise(turn, area);
  } else if (!side.reinforcement.empty()) {
    const int die = turn.roll(fmt::format("reinforcement/{}", area));
    turn.emit(event::LevyRaised{area, {die}, plus({}, row_for(side.reinforcement, die))});
  }
}

void suffer_attrition(Turn& turn, AreaId area) {
  const std::vector<Force> forces = turn->outbreak(area).army.forces;
  for (const Force& force : forces) {
    if (!force.beaten && turn->month - force.last_active < turn->rule_tables().attrition_after_months) continue;
    const int die = turn.roll(fmt::format("attrition/{}/{}", area, force.id.value));
    const int percent = row_for(turn->rule_tables().attrition_percent, die);
    turn.emit(event::ForceDwindled{area, force.id, die, percent_of(force.strength, percent)});
  }
}

}  // namespace despatch::rules
