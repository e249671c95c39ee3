#include "core/rules/natives/levies.hpp"

#include <algorithm>

#include "core/rules/politics/cards.hpp"
#include "core/text/words.hpp"

namespace despatch::rules {
namespace {

// The arms share the surplus in proportion to their size.
std::optional<Strength> surplus_of(const Campaign& campaign, AreaId area, const Strength& levy) {
  const std::optional<Figures> most = campaign.world().side_of(area).most_figures;
  if (!most) return {};
  const Army& army = campaign.outbreak(area).army;
  Figures under_arms = total(army.levy);
  for (const Force& force : army.forces) under_arms += total(force.strength);
  int unshared = total(levy).value;
  int surplus = std::min(unshared, under_arms.value + unshared - most->value);
  if (surplus <= 0) return {};
  Strength turned_away;
  for (const auto& [arm, figures] : levy) {
    const int share = surplus * figures.value / unshared;
    if (share > 0) turned_away[arm] = {share};
    surplus -= share;
    unshared -= figures.value;
  }
  return turned_away;
}

void enlist_levy(Turn& turn, event::LevyRaised levy) {
  levy.turned_away = surplus_of(*turn, levy.area, levy.strength);
  turn.emit(std::move(levy));
}

}  // namespace

void mobilise(Turn& turn, AreaId area) {
  const Side& side = turn->world().side_of(area);
  if (side.mobilisation.empty()) return;
  const int cadre = turn.roll(fmt::format("cadre/{}", area));
  const int multiple = turn.roll(fmt::format("multiple/{}", area));
  enlist_levy(turn, {area, {cadre, multiple}, times(row_for(side.mobilisation, cadre), multiple_for(side, multiple))});
}

void raise_levy(Turn& turn, AreaId area) {
  const Side& side = turn->world().side_of(area);
  if (turn->outbreak(area).began == turn->month) {
    // An opening may have given it forces instead.
    if (turn->outbreak(area).army.forces.empty()) mobilise(turn, area);
  } else if (!side.reinforcement.empty()) {
    const int die = turn.roll(fmt::format("reinforcement/{}", area));
    enlist_levy(turn, {area, {die}, plus({}, row_for(side.reinforcement, die))});
  }
  for (const effect::Reinforce& gift : effects_this_month<effect::Reinforce>(*turn)) {
    if (gift.area == area && total(gift.men) > Figures{}) turn.emit(event::MenGiven{area, plus({}, gift.men)});
  }
}

void hand_out_guns(const Campaign& campaign, AreaId area, Army& army) {
  if (army.forces.empty()) return;
  Force& largest = *std::ranges::max_element(army.forces, {}, [](const Force& force) { return total(force.strength); });
  for (const effect::Reinforce& gift : effects_this_month<effect::Reinforce>(campaign)) {
    if (gift.area == area) largest.captured_guns += gift.guns.value_or(0);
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
