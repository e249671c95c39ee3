#include <algorithm>

#include "core/tactics/battle/phases.hpp"
#include "core/tactics/battle/tuning.hpp"
#include "core/tactics/mechanics/movement.hpp"

namespace despatch::tactics::quick {
namespace {

// A wing keeps together, at the mean of its troops' rates. Skirmishers spend half of each move in taking cover.
Inches move_of(const Field& field, const Wing& wing, Pace pace) {
  const HalfMoves spent = wing.formation == Formation::skirmish ? half_move : HalfMoves{};
  const int quarters = mean_over(field, wing, [&](const Kind& kind) {
    const Mover mover{kind.style->drilled, kind.mount == Mount::foot ? Gait::foot : Gait::mounted, wing.formation};
    return allowance(mover, rate(mover, pace).value_or(Rate{}).inches, spent, field.match->ground.rough, 0).value;
  });
  return {std::max(1, (quarters + 2) / distance(Inches{1}).value)};
}

// In hundredths. Walls and squares have no flanks, and only the outer wings of a line have one.
int chance_of_a_flank(const Field& field, const Wing& own, const Wing& enemy) {
  if (own.who.party == Party::imperial || enemy.formation == Formation::square) return 0;
  if (field.army_of(enemy).array->works != Cover::open && !enemy.left_its_ground) return 0;
  const bool surprise = enemy.formation == Formation::skirmish || (field.ambush == Ambush::sprung && own.setbacks == 0);
  if (own.who.sector == centre && !surprise) return 0;
  const int odds = static_cast<int>(
      std::min<std::int64_t>(std::int64_t{own.standing.value} * 100 / std::max(1, enemy.standing.value), 10'000));
  if (surprise || field.army_of(own).plan.tactic == Tactic::envelop) return odds * flank_by_design / 100;
  return (odds - (odds_that_overlap * 100)) * flank_by_overlap / 100;
}

void step(Sector& sector, Wing& wing, Inches inches) {
  sector.range -= inches;
  wing.moved = true;
  wing.left_its_ground = true;
  wing.cover = Cover::open;
}

void charge(const Field& field, Sector& sector, Wing& wing, Story& story) {
  Wing& enemy = sector.wing(other(wing.who.party));
  const Inches from = sector.range;
  step(sector, wing, from);
  sector.round = 1;
  wing.charged = true;
  enemy.flanked = field.roll(100, Purpose::flank, wing.who) <= chance_of_a_flank(field, wing, enemy);
  story.charge(wing, enemy, from);
}

void advance(const Field& field, Sector& sector, Wing& wing, Story& story) {
  const Stance& stance = field.army_of(wing).stance;
  if (stance.holds || field.turn < stance.sets_out) return;
  if (wing.turns_halted < stance.halts_for) {
    if (sector.range <= stance.halts_at) {
      ++wing.turns_halted;
    } else if (!stance.waits) {
      step(sector, wing, std::min(move_of(field, wing, Pace::normal), sector.range - stance.halts_at));
    }
  } else if (wing.formation == Formation::skirmish) {
    wing.formation = Formation::line;
    step(sector, wing, {});
  } else if (sector.range <= move_of(field, wing, Pace::charge)) {
    charge(field, sector, wing, story);
  } else {
    step(sector, wing, std::min(move_of(field, wing, Pace::normal), sector.range - shortest_charge(false)));
  }
}

void take_cover(const Field& field, Wing& wing) {
  const Army& army = field.army_of(wing);
  const bool gone_to_ground =
      wing.formation == Formation::skirmish && field.turn >= army.stance.sets_out && finds_cover(field, army);
  if (gone_to_ground || (army.breastwork_ready == field.turn && !wing.left_its_ground))
    wing.cover = std::max(wing.cover, Cover::improvised);
}

}  // namespace

void manoeuvre(Field& field, Story& story) {
  for (Sector& sector : field.sectors) {
    for (Wing& wing : sector.wings) {
      wing.moved = wing.beaten = false;
      wing.score = {};
    }
    if (sector.round > 0) {
      ++sector.round;
      continue;
    }
    // Troops surprised on the march spend their first turn in forming up.
    sector.wing(Party::imperial).moved = field.ambush == Ambush::sprung && field.turn == 1;
    for (const Party party : {Party::native, Party::imperial}) {
      if (sector.round == 0) advance(field, sector, sector.wing(party), story);
    }
    if (sector.round > 0) continue;
    for (Wing& wing : sector.wings) take_cover(field, wing);
  }
  if (field.army(Party::imperial).breastwork_ready == field.turn) story.breastwork();
}

}  // namespace despatch::tactics::quick
