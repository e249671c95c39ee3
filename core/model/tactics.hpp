#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/model/melee_tables.hpp"
#include "core/model/warfare.hpp"

// A scenario's tables for battle. But for melee, no published rules give them: they are this project's own.
namespace despatch {

struct RangeBand {
  Inches up_to;
  int hits_on = 0;  // On a d10.
  int factor = 0;
};
DESPATCH_FIELDS(RangeBand, up_to, hits_on, factor)

struct Weapon {
  WeaponId id;
  std::string name;               // A plural: "breech-loaders".
  std::vector<RangeBand> ranges;  // Shortest first.
  int rounds = 0;                 // The ammunition boxes with which a unit or gun starts.
};
DESPATCH_FIELDS(Weapon, id, name, ranges, rounds)

// A way of fighting, which several peoples may share (§2.5).
struct Style {
  static constexpr bool sparse = true;

  StyleId id;
  std::string name;      // As it reads after "fights as": "Zulus".
  bool drilled = false;  // It keeps formation, and reads the drilled tables for movement and melee.
  WeaponId firearm;
  int firearms_percent = 0;  // The share of its figures that carry one.
  bool dismounts = false;    // Undrilled horsemen who fight on foot with their rifles.
  int fire = 0;              // These three are added to its factors and tests.
  int melee = 0;
  int morale = 0;
  int worth = 0;                // What one of its figures counts for when armies size each other up.
  std::vector<Tactic> favours;  // The plans that suit it, from which a silent commander's is drawn.
};
DESPATCH_FIELDS(Style, id, name, drilled, firearm, firearms_percent, dismounts, fire, melee, morale, worth, favours)

struct FireModifiers {
  int moved = 0;
  int from_the_saddle = 0;
  int at_improvised_cover = 0;
  int at_prepared_cover = 0;
  int at_skirmishers = 0;
  int at_square = 0;
};
DESPATCH_FIELDS(FireModifiers, moved, from_the_saddle, at_improvised_cover, at_prepared_cover, at_skirmishers,
                at_square)

// A total factor beyond either end reads as that end.
struct CasualtyTable {
  int lowest_factor = 0;
  std::vector<Men> by_ten_figures;
};
DESPATCH_FIELDS(CasualtyTable, lowest_factor, by_ten_figures)

// A unit's test, on two dice.
struct ReactionTable {
  int stands_on = 0;
  int falls_back_on = 0;    // Anything lower is a rout.
  int percent_a_point = 0;  // One is taken off for each such share of its figures that it has lost.
  int beaten = 0;
  int flanked = 0;
  int leaderless = 0;
  int in_square = 0;
  int in_improvised_cover = 0;
  int in_prepared_cover = 0;
};
DESPATCH_FIELDS(ReactionTable, stands_on, falls_back_on, percent_a_point, beaten, flanked, leaderless, in_square,
                in_improvised_cover, in_prepared_cover)

// The test of §11.4, on two dice.
struct ArmyMoraleTable {
  int holds_on = 0;
  int percent_a_point = 0;  // One is taken off for each such share lost beyond the half.
  int behind_walls = 0;
};
DESPATCH_FIELDS(ArmyMoraleTable, holds_on, percent_a_point, behind_walls)

struct Tactics {
  std::vector<Style> styles;
  std::vector<Weapon> weapons;
  WeaponId field_gun;
  std::optional<WeaponId> machine_gun;
  Figures gun_fires_as;  // A field gun's shot is reckoned as the volley of so many.
  Figures gun_crew;
  Figures native_unit;  // §11.1.
  FireModifiers fire;
  std::vector<int> random_factor;  // By die, for fire and melee alike.
  CasualtyTable casualties;
  int wounded_percent = 0;  // Of the figures that fall. The rest are killed.
  ReactionTable reaction;
  ArmyMoraleTable army_morale;
  MeleeTables melee;
};
DESPATCH_FIELDS(Tactics, styles, weapons, field_gun, machine_gun, gun_fires_as, gun_crew, native_unit, fire,
                random_factor, casualties, wounded_percent, reaction, army_morale, melee)

}  // namespace despatch
