#include "core/tactics/mechanics/melee.hpp"

#include <algorithm>
#include <array>

namespace despatch::tactics {
namespace {

Mount fights_from(const Fighter& unit) { return unit.dismounted ? Mount::foot : unit.mount; }

template <class Row>
int against(const Row& row, const Fighter& enemy) {
  if (fights_from(enemy) == Mount::foot) return row.at_foot;
  return enemy.mount == Mount::camel ? row.at_camels : row.at_horse;
}

const DrilledRow& row_of(const DrilledMelee& table, const Fighter& own) {
  if (own.mount == Mount::horse) return own.dismounted ? table.dismounted_horse : table.horse;
  return own.mount == Mount::camel ? table.camels : table.foot;
}

const UndrilledRow& row_of(const UndrilledMelee& table, const Fighter& own) {
  if (fights_from(own) == Mount::foot) return table.foot;
  return own.mount == Mount::camel ? table.camels : table.horse;
}

Factor drilled_factor(const DrilledMelee& table, const Fighter& own, const Fighter& enemy, int round) {
  return Factor{"from the drilled table", against(row_of(table, own), enemy)}
      .add(own.cover == Cover::prepared, "behind a prepared position", table.in_prepared_cover)
      .add(own.charging_downhill, "charging with the advantage of ground", table.better_ground)
      .add(own.lancers && !own.dismounted && round == 1, "lancers in the first round", table.lancers)
      .add(true, "their way of fighting", own.style)
      .add(enemy.cover == Cover::improvised, "enemy in cover", table.at_improvised_cover)
      .add(fights_from(own) == Mount::camel, "fighting from camels", table.from_camelback)
      .add(enemy.cover == Cover::prepared, "enemy in prepared cover", table.at_prepared_cover);
}

Factor undrilled_factor(const UndrilledMelee& table, const Fighter& own, const Fighter& enemy) {
  const UndrilledRow& row = row_of(table, own);
  const int at_cover = enemy.cover == Cover::improvised ? row.at_improvised_cover : row.at_prepared_cover;
  return Factor{"from the undrilled table", enemy.cover == Cover::open ? against(row, enemy) : at_cover}
      .add(own.chief, "led by a chief", table.with_chief)
      .add(own.charging_downhill, "charging with the advantage of ground", table.better_ground)
      .add(own.leader_in_sight, "in sight of their leader", table.leader_in_sight)
      .add(own.firearms && fights_from(own) == Mount::foot, "riflemen on foot", table.riflemen_on_foot)
      .add(own.fierce, "fierce swordsmen", table.fierce)
      .add(true, "their way of fighting", own.style);
}

}  // namespace

Factor melee_factor(const Tactics& tactics, const Fighter& own, const Fighter& enemy, int round) {
  const MeleeTables& tables = tactics.melee;
  return own.drilled ? drilled_factor(tables.drilled, own, enemy, round)
                     : undrilled_factor(tables.undrilled, own, enemy);
}

Entitled entitled_to_fight(int round, Figures front_rank, const Front& imperial, const Front& native,
                           bool natives_drilled) {
  constexpr std::array to_one{1, 2, 5};
  const Figures ranks = std::min(imperial.figures, front_rank * std::min(round, 2));
  const Figures faced = std::min(ranks, imperial.contacted.value_or(ranks));
  const Figures crowd = faced * (natives_drilled ? 1 : to_one.at(std::min(round, 3) - 1));
  return {faced, std::min({native.figures, crowd, native.contacted.value_or(crowd)})};
}

Figures usual_front_rank(Figures figures, Formation formation) {
  const int depth = formation == Formation::column ? 4 : 2;
  return {(figures.value + depth - 1) / depth};
}

}  // namespace despatch::tactics
