#include <algorithm>

#include "core/tactics/battle/phases.hpp"
#include "core/tactics/mechanics/casualties.hpp"
#include "core/tactics/mechanics/melee.hpp"

namespace despatch::tactics::quick {
namespace {

// Levies in Imperial pay have no chief to lead them on.
Fighter fighter_of(const Kind& kind, Party party, Cover cover) {
  return {.drilled = kind.style->drilled,
          .mount = kind.mount,
          .style = kind.style->melee,
          .cover = cover,
          .chief = party == Party::native,
          .firearms = are_riflemen(kind.style)};
}

// The tables can make a horseman safer in the saddle than behind a hedge, and then he stays there.
int factor_against(const Tactics& tactics, const Fighter& own, Fighter enemy, int round) {
  const int where_he_stands = melee_factor(tactics, own, enemy, round).total();
  if (enemy.cover == Cover::open) return where_he_stands;
  enemy.cover = Cover::open;
  return std::min(where_he_stands, melee_factor(tactics, own, enemy, round).total());
}

// Every kind of troops in one wing meets every kind in the other, in proportion.
Men blows_of(const Field& field, const Sector& sector, const Wing& own, Figures entitled) {
  const Wing& enemy = sector.enemy_of(own);
  const int luck = random_factor(*field.tactics, field.roll(6, Purpose::blows, own.who));
  return {mean_over(field, own, [&](const Kind& kind) {
    const Fighter fighter = fighter_of(kind, own.who.party, own.cover);
    return mean_over(field, enemy, [&](const Kind& foe) {
      const int factor =
          factor_against(*field.tactics, fighter, fighter_of(foe, enemy.who.party, enemy.cover), sector.round);
      return casualties(*field.tactics, entitled, factor + luck).value;
    });
  })};
}

// Taken in flank, each unit of a wing has only its end file in the first round.
Front front_of(const Field& field, const Sector& sector, const Wing& wing) {
  if (!wing.flanked || sector.round > 1) return {wing.standing};
  const int unit = field.tactics->native_unit.value;
  return {wing.standing, Figures{((wing.standing.value * figures_on_a_flank.value) + unit - 1) / unit}};
}

// Undrilled natives crowd in whether or not drilled ones stand beside them.
Entitled entitled_in(const Field& field, const Sector& sector) {
  const Wing& imperial = sector.wing(Party::imperial);
  const Wing& native = sector.wing(Party::native);
  const auto entitled = [&](bool natives_drilled) {
    return entitled_to_fight(sector.round, usual_front_rank(imperial.standing, Formation::line),
                             front_of(field, sector, imperial), front_of(field, sector, native), natives_drilled);
  };
  Figures undrilled;
  for (std::size_t index = 0; const Kind& kind : field.army_of(native).kinds) {
    if (!kind.style->drilled) undrilled += native.ranks.at(index);
    ++index;
  }
  const Entitled in_ranks = entitled(true);
  return {in_ranks.imperial, std::min(entitled(false).native, in_ranks.native + undrilled)};
}

void fight_a_round(Field& field, Sector& sector, Story& story) {
  Wing& imperial = sector.wing(Party::imperial);
  Wing& native = sector.wing(Party::native);
  const Entitled entitled = entitled_in(field, sector);
  const Men by_imperial = blows_of(field, sector, imperial, entitled.imperial);
  const Men by_native = blows_of(field, sector, native, entitled.native);
  imperial.score += by_imperial;
  native.score += by_native;
  strike_down(field, native, by_imperial, Purpose::odd_figure_cut_down);
  strike_down(field, imperial, by_native, Purpose::odd_figure_cut_down);
  if (const auto won = winner(melee_victor(imperial.score, native.score))) sector.wing(other(*won)).beaten = true;
  story.melee(sector, entitled.imperial, entitled.native);
}

}  // namespace

void fight_hand_to_hand(Field& field, Story& story) {
  for (Sector& sector : field.sectors) {
    const bool manned = std::ranges::all_of(sector.wings, [](const Wing& wing) { return wing.standing > Figures{}; });
    if (sector.round > 0 && manned) fight_a_round(field, sector, story);
  }
}

}  // namespace despatch::tactics::quick
