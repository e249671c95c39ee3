#pragma once

#include "core/bots/seat_context.hpp"

// Fighting strength, as the sum of every figure's fighting value.
namespace despatch::bots {

// What walls multiply a garrison's strength by.
inline constexpr double walls = 1.8;
// How far the Empire tries to outmatch a side in arms.
inline constexpr double margin_of_strength = 1.3;

int strength_of(const World& world, TroopId troop, Figures figures);
int strength_of(const World& world, const view::ImperialUnit& unit);
int strength_of(const World& world, AreaId area, const Strength& natives);

// What Imperial troops would put up against an attack on a box.
double defence_of(const SeatContext& context, BoxId box);

// What a side musters on average in its first month and so many more.
int usual_strength(const World& world, AreaId area, int months);

// The Empire's guess at a side in arms, from the public tables and the last battle.
int guessed_strength(const SeatContext& context, AreaId area, int months_ahead = 0);

}  // namespace despatch::bots
