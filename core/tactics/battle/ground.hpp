#pragma once

#include "core/tactics/battle/battle_dice.hpp"
#include "core/tactics/battle/tuning.hpp"

namespace despatch::field {

constexpr bool has_boats(const Array& array) { return array.boats > 0 || array.boat_guns > 0; }
constexpr int room_for_bodies(const Array& array) { return most_bodies - (has_boats(array) ? 1 : 0); }

// §11.3.
Layout lay_out(const Match& match, const BattleDice& dice);

// Where troops may stand.
Patch dry_land(const Layout& layout);

// The first feature of that type which covers the point, or null.
const Feature* feature_at(const Layout& layout, Point point, Landmark type);

// Each is null if there is none.
const Feature* river_of(const Layout& layout);
const Feature* works_of(const Layout& layout, Party party);

bool is_inside_works(const Layout& layout, Party party, Point point);

// Scrub, hills and the enemy's walls slow formed troops.
bool is_rough_going(const Layout& layout, Party party, Point point);

// Only a hill on which neither stands hides one from the other.
bool has_line_of_sight(const Layout& layout, Point from, Point to);

// Towards the enemy's end of the field.
constexpr int forward_for(Party party) { return party == Party::imperial ? 0 : 180; }

}  // namespace despatch::field
