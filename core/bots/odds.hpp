#pragma once

#include "core/bots/troops.hpp"

// How a battle would go.
namespace despatch::bots {

// Fighting strength, as the sum of every figure's fighting value.
int strength_of(const World& world, TroopId troop, Figures figures);
int strength_of(const World& world, const Units& units);

struct Clash {
  AreaId area;
  BoxId box;
  Units imperial;  // Gunboats too.
  Party attacker = Party::native;
  bool behind_walls = false;  // The defender is.
};

// The native figures against which both sides would win equally often.
double even_match(const SeatContext& context, const Clash& clash);
double imperial_chance(double even_match, double native_figures);
// The native figures that leave the Empire that chance.
double figures_for(double even_match, double chance);

}  // namespace despatch::bots
