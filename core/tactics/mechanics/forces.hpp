#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/model/scenario.hpp"

// From numbers on a map to units on a table (§11.1 to §11.3).
namespace despatch::tactics {

// An Imperial nationality or a native side, as a battle knows it.
struct People {
  PeopleId id;
  std::string adjective;
  StyleId style;
  std::optional<Figures> figures_per_gun;
  bool machine_gun = false;
};

std::vector<People> peoples(const Scenario& scenario, Party party);
std::optional<People> find_people(const Scenario& scenario, Party party, PeopleId id);

// As many units as `unit` goes into the figures, to the nearest and at least one. They share every figure evenly.
std::vector<Figures> units_of(Figures figures, Figures unit);

// How many of a people's units carry firearms, where only some of its men do.
int units_with_firearms(int units, const Style& style);

// Whether most of a people's men carry firearms, so that it fights by fire rather than by shock.
inline bool are_riflemen(const Style& style) { return style.firearms_percent > 50; }

struct Gunners {
  Figures figures;
  std::optional<Figures> figures_per_gun;
};

// To the nearest gun, with halves rounded up. Troops with the same allowance pool their figures.
int guns_for(std::span<const Gunners> troops);

// Those that stand on a battlefield, out of all that are built in an area.
constexpr int outposts_on_the_field(int built, int boxes, bool city_or_fort) {
  return city_or_fort ? 0 : built / boxes;
}

// Fire and Fury's units.
enum class Corps : std::uint8_t { battalion, irregular_battalion, squadron, spear_band, rifle_band, mounted_band };

struct StandRange {
  int fewest = 0;
  int most = 0;
};

StandRange stand_range(Corps corps);
Corps corps_of(Party party, bool drilled, bool mounted, bool firearms);

// Two stands for each three figures, which makes a full counter a battalion or a squadron of the usual size.
int stands_for(Figures figures);

// The fewest units of no more than the usual size, in stands.
std::vector<int> units_in_stands(Figures figures, Corps corps);

inline constexpr int guns_in_a_section = 2;
inline constexpr int sections_in_a_battery = 3;

// Two bands with sword and spear and one with rifles make a rub.
constexpr int rubs(int spear_bands, int rifle_bands) { return std::min(spear_bands / 2, rifle_bands); }

}  // namespace despatch::tactics
