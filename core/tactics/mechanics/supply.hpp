#pragma once

#include <algorithm>

#include "core/model/pieces.hpp"

// A round is one box on a unit's roster: a volley, a shell or a magazine.
namespace despatch::tactics {

constexpr int rounds_per_animal(Load load) { return load == Load::small_arms ? 120 : 12; }

constexpr Load load_for(GunKind gun) { return gun == GunKind::machine ? Load::machine_gun : Load::artillery; }

constexpr Figures handlers_needed(int animals) { return {(animals + 1) / 2}; }

constexpr bool is_under_control(const piece::Train& train) {
  return train.handlers + train.detailed >= handlers_needed(train.animals);
}

inline constexpr int turns_to_resupply = 2;

constexpr int rounds_issued(int held, int when_full, int carried) { return std::clamp(when_full - held, 0, carried); }

}  // namespace despatch::tactics
