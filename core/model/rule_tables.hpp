#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/model/fields.hpp"
#include "core/model/quantities.hpp"

namespace despatch {

inline constexpr int uprising_level = 3;
inline constexpr int war_level = 4;

// Effects C and D of §6.1.
enum class Attacks : std::uint8_t { none, one, any };
DESPATCH_WORDS(Attacks, none, one, any)

// One row of §6.1.
struct PoliticalRow {
  int level = 0;
  bool envoy_attacked = false;
  Attacks attacks = Attacks::none;
};
DESPATCH_FIELDS(PoliticalRow, level, envoy_attacked, attacks)

// §6.2.
struct PoliticalModifiers {
  int outside_norms = 0;
  int envoy_absent = 0;
  int troops_attacked = 0;
  int troops_defeated = 0;
  int issue_forced = 0;
  int fleet_in_port = 0;
  int rebels_defeated = 0;
  int bribed = 0;
};
DESPATCH_FIELDS(PoliticalModifiers, outside_norms, envoy_absent, troops_attacked, troops_defeated, issue_forced,
                fleet_in_port, rebels_defeated, bribed)

// §8.1.
struct MovementTable {
  Days allowance;
  Days rail;
  Days clear;
  Days rough;
  Days river;  // For gunboats.
};
DESPATCH_FIELDS(MovementTable, allowance, rail, clear, rough, river)

// So many figures or more earn so many dice.
struct Band {
  Figures from;
  int dice = 0;
};
DESPATCH_FIELDS(Band, from, dice)

// One side's chart in §14. Bands rise.
struct SuccessChart {
  int war = 0;
  std::vector<Band> force_defeated;
  std::vector<Band> casualties;
  int surrender = 0;
  int capital = 0;
  int field_abandoned = 0;
};
DESPATCH_FIELDS(SuccessChart, war, force_defeated, casualties, surrender, capital, field_abandoned)

// A list that a die indexes has six entries, the first for a roll of 1.
struct Tables {
  std::vector<PoliticalRow> politics;  // The first row is for a total of 1.
  PoliticalModifiers modifiers;
  int envoy_killed_on = 0;
  MovementTable movement;
  int search_finds_on = 0;
  Figures smallest_force;
  int attrition_after_months = 0;
  std::vector<int> attrition_percent;
  std::vector<Pounds> budget;
  SuccessChart native_success;
  SuccessChart imperial_success;
  int winning_lead = 0;
  int independence_points = 0;
  int domination_points = 0;
  int premiership_points_a_year = 0;
  int first_commission_year = 0;       // A die is added to it (§3.5).
  std::optional<int> months_per_card;  // Two when absent (§5).
  std::optional<int> spies_per_area;   // A month's cap on questions.
};
DESPATCH_FIELDS(Tables, politics, modifiers, envoy_killed_on, movement, search_finds_on, smallest_force,
                attrition_after_months, attrition_percent, budget, native_success, imperial_success, winning_lead,
                independence_points, domination_points, premiership_points_a_year, first_commission_year,
                months_per_card, spies_per_area)

// The expense sheet of §13, but for the lines that go with troops, arms and vessels.
struct Prices {
  Pounds general;
  Pounds combat_pay;
  Pounds sea_transport;
  Pounds fleet_at_home;
  Pounds fleet_abroad;
  Pounds war;
  Pounds spy;
  Pounds bribe;
  Pounds large_fort;
  Pounds small_fort;
  Pounds outpost;

  Pounds clear_railway;
  Pounds rough_railway;
  Pounds largest_loan;
  int interest_percent = 0;
};
DESPATCH_FIELDS(Prices, general, combat_pay, sea_transport, fleet_at_home, fleet_abroad, war, spy, bribe, large_fort,
                small_fort, outpost, clear_railway, rough_railway, largest_loan, interest_percent)

}  // namespace despatch
