#pragma once

#include <cstdint>
#include <optional>

#include "core/model/pieces.hpp"
#include "core/model/tactics.hpp"
#include "core/tactics/mechanics/factor.hpp"

namespace despatch::tactics {

// Null beyond the weapon's reach.
const RangeBand* range_band(const Weapon& weapon, Inches range);

constexpr bool hits(const RangeBand& band, int d10) { return d10 >= band.hits_on; }

struct Shot {
  int skill = 0;  // The firers' style's.
  bool moved = false;
  bool from_the_saddle = false;
  Cover cover = Cover::open;  // These two are the target's.
  Formation formation = Formation::column;
};

Factor fire_factor(const Tactics& tactics, const RangeBand& band, const Shot& shot);

inline constexpr int longest_burst = 20;

// A machine gun fires as so many figures.
struct Burst {
  Figures firers;
  bool jams = false;
};

constexpr Burst burst(int declared, int d20) { return {{d20 < declared ? d20 : declared}, d20 < declared}; }

inline constexpr Figures gunners_to_clear{2};
// A jam that outlasts so many turns has ruined the gun.
inline constexpr int turns_to_clear = 5;

constexpr bool jam_clears(int turns_since, int d6) { return turns_since <= turns_to_clear && d6 <= turns_since; }

struct RapidFire {
  bool imperial = true;
  bool machine_gun = false;
  bool moved = false;
  bool will_melee_target = false;
  bool officer = true;
};

enum class RapidBar : std::uint8_t { not_imperial, machine_gun, moved, will_melee_target, no_officer };

// Why it may not, if it may not.
std::optional<RapidBar> bar_to(const RapidFire& fire);

constexpr Men with_rapid_fire(Men men) { return men * 2; }
constexpr int rounds_spent(bool rapid) { return rapid ? 3 : 1; }

}  // namespace despatch::tactics
