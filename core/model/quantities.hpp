#pragma once

#include <compare>
#include <cstdint>
#include <map>

#include "core/model/ids.hpp"

namespace despatch {

template <class Tag, class Number>
struct Quantity {
  Number value = 0;

  friend constexpr auto operator<=>(Quantity, Quantity) = default;
  friend constexpr Quantity operator+(Quantity a, Quantity b) { return {a.value + b.value}; }
  friend constexpr Quantity operator-(Quantity a, Quantity b) { return {a.value - b.value}; }
  friend constexpr Quantity operator*(Quantity a, int times) { return {a.value * times}; }
  constexpr Quantity& operator+=(Quantity other) { return *this = *this + other; }
  constexpr Quantity& operator-=(Quantity other) { return *this = *this - other; }
};

using Pounds = Quantity<struct PoundsTag, std::int64_t>;
using Figures = Quantity<struct FiguresTag, int>;

// Marching time, counted in half-days because a railway box takes two and a half.
using Days = Quantity<struct HalfDaysTag, int>;
constexpr Days whole_days(int count) { return {count * 2}; }

// The nearest figure, with halves rounded up.
constexpr Figures percent_of(Figures figures, int percent) { return {((figures.value * percent) + 50) / 100}; }

// Figures by arm. An arm with none has no entry.
using Strength = std::map<ArmId, Figures>;

Figures total(const Strength& strength);
Figures figures_of(const Strength& strength, ArmId arm);
Strength plus(Strength strength, const Strength& more);
Strength minus(Strength strength, const Strength& less);
Strength times(const Strength& strength, int factor);
Strength percent_of(const Strength& strength, int percent);
// Whether `part` has no negative entry and no more of any arm than `whole`.
bool is_part_of(const Strength& part, const Strength& whole);

}  // namespace despatch
