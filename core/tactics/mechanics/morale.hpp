#pragma once

#include <cstdint>

#include "core/model/tactics.hpp"
#include "core/tactics/mechanics/factor.hpp"

namespace despatch::tactics {

// What bears on a unit's reaction test.
struct Nerve {
  int morale = 0;  // Its style's.
  Figures mustered;
  Figures lost;
  bool beaten = false;
  bool flanked = false;
  bool leaderless = false;
  bool in_square = false;
  Cover cover = Cover::open;
};

enum class Reaction : std::uint8_t { stands, falls_back, routs };

// What is added to two dice.
Factor reaction_factor(const Tactics& tactics, const Nerve& unit);
Reaction reaction(const Tactics& tactics, int score);

// §11.4: once the dead, wounded and routed are more than half of an army.
constexpr bool must_test_morale(Figures mustered, Figures casualties) { return casualties * 2 > mustered; }

// What is added to two dice.
Factor army_morale_factor(const Tactics& tactics, int morale, Figures mustered, Figures casualties, bool behind_walls);
bool army_holds(const Tactics& tactics, int score);

// Empty while both armies hold.
std::optional<Victor> victor_by_morale(bool imperial_holds, bool native_holds);

// §11.4: whether figures of a withdrawing army are taken prisoner.
constexpr bool is_cornered(bool inside_walls, Inches from_enemy) { return inside_walls && from_enemy <= Inches{4}; }

}  // namespace despatch::tactics
