#pragma once

#include "core/model/fields.hpp"

// A scenario's melee factors. One that gives none has those of the Sudan rules, which are the defaults here.
namespace despatch {

// A factor for each kind of enemy.
struct DrilledRow {
  int at_camels = 0;
  int at_horse = 0;
  int at_foot = 0;
};
DESPATCH_FIELDS(DrilledRow, at_camels, at_horse, at_foot)

// A row for each kind of troops, and then the modifiers.
struct DrilledMelee {
  DrilledRow foot{2, 2, 4};
  DrilledRow horse{3, 4, 5};
  DrilledRow dismounted_horse{1, 2, 2};
  DrilledRow camels{2, 2, 4};
  int from_camelback = -2;
  int in_prepared_cover = 1;
  int better_ground = 1;
  int lancers = 2;  // In the first round.
  int at_improvised_cover = -2;
  int at_prepared_cover = -3;
};
DESPATCH_FIELDS(DrilledMelee, foot, horse, dismounted_horse, camels, from_camelback, in_prepared_cover, better_ground,
                lancers, at_improvised_cover, at_prepared_cover)

// Cover takes the place of the troops behind it.
struct UndrilledRow {
  int at_camels = 0;
  int at_horse = 0;
  int at_foot = 0;
  int at_improvised_cover = 0;
  int at_prepared_cover = 0;
};
DESPATCH_FIELDS(UndrilledRow, at_camels, at_horse, at_foot, at_improvised_cover, at_prepared_cover)

// Dismounted riders read the row for foot.
struct UndrilledMelee {
  UndrilledRow foot{2, 1, 4, 2, -1};
  UndrilledRow horse{3, 2, 4, 1, -2};
  UndrilledRow camels{4, 3, 5, 1, -2};
  int with_chief = 1;
  int better_ground = 2;
  int leader_in_sight = 2;
  int riflemen_on_foot = -1;
  int fierce = 1;
};
DESPATCH_FIELDS(UndrilledMelee, foot, horse, camels, with_chief, better_ground, leader_in_sight, riflemen_on_foot,
                fierce)

struct MeleeTables {
  DrilledMelee drilled;
  UndrilledMelee undrilled;
};
DESPATCH_FIELDS(MeleeTables, drilled, undrilled)

}  // namespace despatch
