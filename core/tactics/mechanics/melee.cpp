#include "core/tactics/mechanics/melee.hpp"

#include <algorithm>
#include <array>
#include <cstddef>

namespace despatch::tactics {
namespace {

Mount fights_from(const Fighter& unit) { return unit.dismounted ? Mount::foot : unit.mount; }

// Both tables begin with the columns camels, cavalry and foot.
std::size_t column_for(const Fighter& enemy) {
  if (fights_from(enemy) == Mount::foot) return 2;
  return enemy.mount == Mount::camel ? 0 : 1;
}

Factor imperial_factor(const Fighter& own, const Fighter& enemy, int round) {
  constexpr std::array cavalry{3, 4, 5};
  constexpr std::array dismounted_cavalry{1, 2, 2};
  constexpr std::array infantry_or_camel_corps{2, 2, 4};
  const auto& horse = own.dismounted ? dismounted_cavalry : cavalry;
  const auto& row = own.mount == Mount::horse ? horse : infantry_or_camel_corps;
  return Factor{"from the Imperial table", row.at(column_for(enemy))}
      .add(own.cover == Cover::prepared, "behind a prepared position", 1)
      .add(own.charging_downhill, "charging with the advantage of ground", 1)
      .add(own.lancers && !own.dismounted && round == 1, "lancers in the first round", 2)
      .add(true, "their way of fighting", own.style)
      .add(enemy.cover == Cover::improvised, "enemy in cover", -2)
      .add(fights_from(own) == Mount::camel, "fighting from camels", -2)
      .add(enemy.cover == Cover::prepared, "enemy in prepared cover", -3);
}

Factor mahdist_factor(const Fighter& own, const Fighter& enemy) {
  // The last two columns are improvised and prepared cover, which take the place of the troops behind them.
  constexpr std::array cavalry{3, 2, 4, 1, -2};
  constexpr std::array infantry{2, 1, 4, 2, -1};
  constexpr std::array camels{4, 3, 5, 1, -2};
  const auto& mounted = own.mount == Mount::camel ? camels : cavalry;
  const auto& row = fights_from(own) == Mount::foot ? infantry : mounted;
  const std::size_t cover_column = enemy.cover == Cover::improvised ? 3 : 4;
  return Factor{"from the Mahdist table", row.at(enemy.cover == Cover::open ? column_for(enemy) : cover_column)}
      .add(own.emir, "led by an emir or chief", 1)
      .add(own.charging_downhill, "charging with the advantage of ground", 2)
      .add(own.leader_in_sight, "in sight of their leader", 2)
      .add(own.firearms && fights_from(own) == Mount::foot, "riflemen on foot", -1)
      .add(own.fierce, "fierce swordsmen", 1)
      .add(true, "their way of fighting", own.style);
}

}  // namespace

Factor melee_factor(const Fighter& own, const Fighter& enemy, int round) {
  return own.drilled ? imperial_factor(own, enemy, round) : mahdist_factor(own, enemy);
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
