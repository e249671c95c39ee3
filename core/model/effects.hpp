#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "core/model/conditions.hpp"
#include "core/model/fields.hpp"
#include "core/model/quantities.hpp"
#include "core/model/rule_tables.hpp"

// What an event card can do, besides its modifiers and its payment (§5).
namespace despatch::effect {

struct EnvoyMurdered {
  AreaId area;
};
DESPATCH_FIELDS(EnvoyMurdered, area)

struct EnvoyExpelled {
  AreaId area;
};
DESPATCH_FIELDS(EnvoyExpelled, area)

// He is held until the ransom is paid or troops in the area find him.
struct EnvoyCaptured {
  AreaId area;
  Pounds ransom;
};
DESPATCH_FIELDS(EnvoyCaptured, area, ransom)

struct RollsAtLeast {
  AreaId area;
  int total = 0;
  std::optional<AreaId> if_war_in;  // Only if that area's roll brings war this month.
  std::optional<Attacks> attacks;   // The least that its natives are allowed this month, if they are in arms.
};
DESPATCH_FIELDS(RollsAtLeast, area, total, if_war_in, attacks)

// The House must vote.
struct Annexation {
  AreaId area;
  int add = 0;                   // To this month's roll, if the House says yes.
  std::optional<Pounds> income;  // Each year, until the area wins independence.
};
DESPATCH_FIELDS(Annexation, area, add, income)

// The fleet runs for home, and one unit in these ports is lost.
struct Storm {
  std::vector<BoxId> ports;
};
DESPATCH_FIELDS(Storm, ports)

// Strikes the mounted arms of both sides.
struct HorseSickness {
  AreaId area;
  int percent = 0;
};
DESPATCH_FIELDS(HorseSickness, area, percent)

// Each Imperial unit in these regions rolls on the attrition table.
struct Epidemic {
  std::vector<RegionId> regions;
};
DESPATCH_FIELDS(Epidemic, regions)

struct SendUnits {
  int units = 0;
  BoxId to;
  std::optional<int> months;  // From their arrival. Without it they stay for good, and the card asks only once.
};
DESPATCH_FIELDS(SendUnits, units, to, months)

struct SendFleet {
  BoxId to;
  int months = 0;
};
DESPATCH_FIELDS(SendFleet, to, months)

struct RaiseUnits {
  TroopId troop;
  int units = 0;
};
DESPATCH_FIELDS(RaiseUnits, troop, units)

// One port of an independent area must be taken in time. The battle is no part of any war.
struct Expedition {
  BoxId port;
  int months = 0;  // Counting this one.
  Pounds forfeit;
  std::optional<TroopId> allies;
  int allied_units = 0;
  int allied_guns = 0;
};
DESPATCH_FIELDS(Expedition, port, months, forfeit, allies, allied_units, allied_guns)

// Opens for good the sea lanes that name this card.
struct OpenLanes {};
DESPATCH_FIELDS(OpenLanes)

// Paid now and each January.
struct Income {
  Pounds sum;
};
DESPATCH_FIELDS(Income, sum)

struct BeginWar {
  AreaId area;
};
DESPATCH_FIELDS(BeginWar, area)

// For the area's natives, if they are in arms this month.
struct Reinforce {
  static constexpr bool sparse = true;

  AreaId area;
  Strength men;
  std::optional<int> guns;
};
DESPATCH_FIELDS(Reinforce, area, men, guns)

struct LandUnits {
  static constexpr bool sparse = true;

  TroopId troop;
  int units = 0;
  BoxId at;
  std::vector<std::string> names;
};
DESPATCH_FIELDS(LandUnits, troop, units, at, names)

// One side of an area's war scores if all of `goal` is true at a month's end in time.
struct Objective {
  AreaId area;
  Party party = Party::imperial;
  std::vector<Condition> goal;
  int months = 0;  // Counting this one.
  int points = 0;
  std::optional<int> otherwise;  // For the other side, if it fails.
  bool at_deadline = false;      // Only the last month's end counts.
};
DESPATCH_FIELDS(Objective, area, party, goal, months, points, otherwise, at_deadline)

}  // namespace despatch::effect

namespace despatch {

using Effect =
    std::variant<effect::EnvoyMurdered, effect::EnvoyExpelled, effect::EnvoyCaptured, effect::RollsAtLeast,
                 effect::Annexation, effect::Storm, effect::HorseSickness, effect::Epidemic, effect::SendUnits,
                 effect::SendFleet, effect::RaiseUnits, effect::Expedition, effect::OpenLanes, effect::Income,
                 effect::BeginWar, effect::Reinforce, effect::LandUnits, effect::Objective>;

}  // namespace despatch
