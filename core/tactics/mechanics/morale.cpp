#include "core/tactics/mechanics/morale.hpp"

#include <algorithm>

namespace despatch::tactics {
namespace {

int percent_lost(Figures mustered, Figures lost) {
  return static_cast<int>(std::int64_t{lost.value} * 100 / std::max(1, mustered.value));
}

}  // namespace

Factor reaction_factor(const Tactics& tactics, const Nerve& unit) {
  const ReactionTable& table = tactics.reaction;
  return Factor{"morale", unit.morale}
      .add(true, "losses", -percent_lost(unit.mustered, unit.lost) / table.percent_a_point)
      .add(unit.beaten, "beaten in melee", table.beaten)
      .add(unit.flanked, "taken in flank", table.flanked)
      .add(unit.leaderless, "leaderless", table.leaderless)
      .add(unit.in_square, "in square", table.in_square)
      .add(unit.cover == Cover::improvised, "in improvised cover", table.in_improvised_cover)
      .add(unit.cover == Cover::prepared, "in prepared cover", table.in_prepared_cover);
}

Reaction reaction(const Tactics& tactics, int score) {
  if (score >= tactics.reaction.stands_on) return Reaction::stands;
  return score >= tactics.reaction.falls_back_on ? Reaction::falls_back : Reaction::routs;
}

Factor army_morale_factor(const Tactics& tactics, int morale, Figures mustered, Figures casualties, bool behind_walls) {
  const ArmyMoraleTable& table = tactics.army_morale;
  return Factor{"morale", morale}
      .add(true, "losses beyond the half",
           -std::max(0, percent_lost(mustered, casualties) - 50) / table.percent_a_point)
      .add(behind_walls, "behind walls", table.behind_walls);
}

bool army_holds(const Tactics& tactics, int score) { return score >= tactics.army_morale.holds_on; }

std::optional<Victor> victor_by_morale(bool imperial_holds, bool native_holds) {
  if (imperial_holds && native_holds) return {};
  if (!imperial_holds && !native_holds) return Victor::draw;
  return imperial_holds ? Victor::imperial : Victor::native;
}

}  // namespace despatch::tactics
