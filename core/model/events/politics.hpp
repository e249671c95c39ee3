#pragma once

#include <optional>
#include <vector>

#include "core/model/campaign.hpp"

// Levels, envoys and outbreaks.
namespace despatch::event {

struct LevelSet {
  AreaId area;
  int level = 0;
  Attacks attacks = Attacks::none;
  std::optional<PoliticalRoll> roll;
};
DESPATCH_FIELDS(LevelSet, area, level, attacks, roll)

struct EnvoyAttacked {
  AreaId area;
  int die = 0;
  std::optional<Month> successor_due;  // Absent if he escaped.
};
DESPATCH_FIELDS(EnvoyAttacked, area, die, successor_due)

// By a card.
struct EnvoyLost {
  AreaId area;
  Month successor_due;
};
DESPATCH_FIELDS(EnvoyLost, area, successor_due)

struct EnvoyHeld {
  AreaId area;
  std::optional<Pounds> ransom;  // Absent when he is freed.
};
DESPATCH_FIELDS(EnvoyHeld, area, ransom)

struct Annexed {
  AreaId area;
  std::optional<Pounds> revenue;
  bool forcing = false;  // Whether the House goes on forcing the issue.
};
DESPATCH_FIELDS(Annexed, area, revenue, forcing)

struct EnvoyArrived {
  AreaId area;
};
DESPATCH_FIELDS(EnvoyArrived, area)

// Something that bears on the area's next roll.
struct Remembered {
  AreaId area;
  Cause cause = Cause::bribed;
};
DESPATCH_FIELDS(Remembered, area, cause)

struct ForcingSet {
  AreaId area;
  bool forcing = false;
};
DESPATCH_FIELDS(ForcingSet, area, forcing)

struct OutbreakBegan {
  AreaId area;
};
DESPATCH_FIELDS(OutbreakBegan, area)

struct CapitalOccupied {
  AreaId area;
  Party party = Party::imperial;
};
DESPATCH_FIELDS(CapitalOccupied, area, party)

struct SuccessRolled {
  AreaId area;
  Party party = Party::imperial;
  std::vector<Success> successes;
  std::vector<int> dice;
  int level = 0;
};
DESPATCH_FIELDS(SuccessRolled, area, party, successes, dice, level)

// With no victor the uprising dispersed.
struct OutbreakEnded {
  AreaId area;
  std::optional<Party> victor;
  bool independent = false;
  std::optional<int> level;  // Absent if it stays as it was.
  Attacks attacks = Attacks::none;
  bool annexation_ends = false;
};
DESPATCH_FIELDS(OutbreakEnded, area, victor, independent, level, attacks, annexation_ends)

}  // namespace despatch::event
