#pragma once

#include <cstdint>
#include <optional>

#include "core/model/pieces.hpp"
#include "core/tactics/mechanics/movement.hpp"

namespace despatch::tactics {

// How many d6 the current runs at, rolled once for a game.
constexpr int current_dice(int d6) { return d6 <= 3 ? 1 : 2; }

// A small hole counts one and a large one two.
constexpr int holes(const piece::Boat& boat) { return boat.small_holes + (2 * boat.large_holes); }
// It then goes down in a d6 of moves, unless it is beached.
constexpr bool is_sinking(const piece::Boat& boat) { return holes(boat) >= 4; }

// The d6 that it moves by: none for a barge.
int movement_dice(const piece::Boat& boat);

// In stands.
constexpr int full_crew(bool naval_party) { return naval_party ? 4 : 2; }

struct Passage {
  Inches rolled;   // On the boat's own dice.
  Inches current;  // On the current's.
  bool upstream = false;
  int towing = 0;
  std::optional<int> moves_since_stop;  // 0 for the first.
};

// How far it gets the way that it heads. Below nought it is carried downstream.
Distance headway(const Passage& passage);

// The moves that it takes to reach full speed from a dead stop.
inline constexpr int moves_to_gather_way = 2;

enum class BoatHit : std::uint8_t { troops, crew, small_hole, large_hole, explosion };

// Empty where small arms strike the hull or the boiler, which they cannot harm.
std::optional<BoatHit> boat_hit(int d20, bool small_arms);

}  // namespace despatch::tactics
