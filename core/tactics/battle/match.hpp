#pragma once

#include <string>
#include <vector>

#include "core/model/tabletop.hpp"

namespace despatch::tactics {

// All of a side's troops of one kind.
struct Contingent {
  std::string name;  // "British infantry".
  StyleId style;
  Mount mount = Mount::foot;
  Figures figures;
};

struct Array {
  std::string name;  // A plural, as it reads after "the": "Dervishes".
  std::vector<Contingent> troops;
  int guns = 0;
  bool machine_gun = false;  // One of `guns` may be exchanged for it (§11.2).
  int boat_guns = 0;
  Cover works = Cover::open;  // What it stands behind whatever its plan: a city's houses, or a fort's walls.
};

// Two forces, and where they meet.
struct Match {
  Array imperial;
  Array native;
  Party attacker = Party::native;
  Ground ground;

  [[nodiscard]] const Array& array(Party party) const { return party == Party::imperial ? imperial : native; }
};

constexpr Cover cover_behind(Walls walls) {
  if (walls == Walls::none) return Cover::open;
  return walls == Walls::city ? Cover::improvised : Cover::prepared;
}

}  // namespace despatch::tactics
