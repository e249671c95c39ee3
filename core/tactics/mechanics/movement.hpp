#pragma once

#include <cstdint>
#include <optional>

#include "core/model/companion_entries.hpp"

namespace despatch::tactics {

// In quarters of an inch, for a move may be halved twice.
using Distance = Quantity<struct QuarterInchesTag, int>;
constexpr Distance distance(Inches inches) { return {inches.value * 4}; }

// Both round up, so that anything beyond a limit counts as beyond it.
Distance distance(TapeInches length);
Inches whole_inches(TapeInches length);

// Time, in halves of a move.
using HalfMoves = Quantity<struct HalfMovesTag, int>;
inline constexpr HalfMoves half_move{1};
inline constexpr HalfMoves whole_move{2};

enum class Gait : std::uint8_t { foot, mounted, limbered, manhandled, wagon };

// A row of the movement table.
struct Mover {
  bool drilled = false;
  Gait gait = Gait::foot;
  Formation formation = Formation::column;
};

// So many inches, plus so many d6.
struct Rate {
  Inches inches;
  int dice = 0;
};

// Empty where the table has no such move.
std::optional<Rate> rate(const Mover& mover, Pace pace);

bool is_slowed_by_rough(const Mover& mover);
Inches cost_of_facing(const Mover& mover);

// What is left of a move of `full` inches, dice included, after drill, the ground and turns to face.
Distance allowance(const Mover& mover, Inches full, HalfMoves spent, bool rough, int facings);

HalfMoves time_to_form(Formation from, Formation to);
inline constexpr HalfMoves time_to_mount = half_move;  // Or to dismount.
inline constexpr HalfMoves time_to_pass_a_door = whole_move;
// Or to unlimber. A screw gun is dismantled and assembled instead.
HalfMoves time_to_limber(GunKind gun);
// How far it can be manhandled and still fire.
Inches firing_move(GunKind gun);

// One company of a battalion may skirmish, or one troop of a regiment. Four units are taken to make either.
int skirmishers_allowed(int units);

// A wheeled vehicle's 5% chance at pursued speed. The repair takes a d4 of turns.
constexpr bool wheel_comes_off(int d20) { return d20 == 1; }
inline constexpr int wheel_repair_die = 4;

// The least move that counts as a charge.
constexpr Inches shortest_charge(bool mounted) { return {mounted ? 2 : 1}; }

}  // namespace despatch::tactics
