#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/model/tabletop.hpp"

// Who meets whom, in the terms of the battle engine.
namespace despatch::field {

struct Regiment {
  std::string name;
  Figures figures;

  friend bool operator==(const Regiment&, const Regiment&) = default;
};
DESPATCH_FIELDS(Regiment, name, figures)

// All of a side's troops of one kind.
struct Contingent {
  static constexpr bool sparse = true;

  std::string name;  // "British infantry".
  StyleId style;
  Mount mount = Mount::foot;
  Figures figures;
  Figures outside;                  // Those of `figures` who stand outside their side's walls.
  std::vector<Regiment> regiments;  // They only lend their names to its bodies.

  friend bool operator==(const Contingent&, const Contingent&) = default;
};
DESPATCH_FIELDS(Contingent, name, style, mount, figures, outside, regiments)

struct Array {
  std::string name;  // A plural, as it reads after "the": "Dervishes".
  std::vector<Contingent> troops;
  int guns = 0;
  bool machine_gun = false;  // One of `guns` may be exchanged for it (§11.2).
  int boat_guns = 0;
  Cover works = Cover::open;  // What it stands behind whatever its plan: a city's houses, or a fort's walls.
  int boats = 0;
  std::optional<Figures> room_aboard;  // In all its boats, if it has any.

  friend bool operator==(const Array&, const Array&) = default;
};
DESPATCH_FIELDS(Array, name, troops, guns, machine_gun, boat_guns, works, boats, room_aboard)

constexpr Cover cover_behind(Walls walls) {
  if (walls == Walls::none) return Cover::open;
  return walls == Walls::city ? Cover::improvised : Cover::prepared;
}

// Two forces, and where they meet. All of it is public.
struct Match {
  Array imperial;
  Array native;
  Party attacker = Party::native;
  Ground ground;

  [[nodiscard]] const Array& array(Party party) const { return party == Party::imperial ? imperial : native; }

  friend bool operator==(const Match&, const Match&) = default;
};
DESPATCH_FIELDS(Match, imperial, native, attacker, ground)

// What one plan may be expected to bring, in hundredths.
struct PlanOdds {
  Tactic tactic = Tactic::line;
  int wins = 0;
  int draws = 0;
  int losses = 0;  // The share of its figures that fall, scatter or are taken.
  Tactic best_against = Tactic::rush;
  Tactic worst_against = Tactic::rush;

  friend bool operator==(const PlanOdds&, const PlanOdds&) = default;
};
DESPATCH_FIELDS(PlanOdds, tactic, wins, draws, losses, best_against, worst_against)

}  // namespace despatch::field
