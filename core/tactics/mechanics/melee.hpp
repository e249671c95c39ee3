#pragma once

#include <optional>

#include "core/model/tactics.hpp"
#include "core/tactics/mechanics/factor.hpp"

namespace despatch::tactics {

// A unit as the melee tables see it.
struct Fighter {
  bool drilled = false;
  Mount mount = Mount::foot;
  bool dismounted = false;
  int style = 0;  // Its style's modifier.
  Cover cover = Cover::open;
  bool charging_downhill = false;
  bool lancers = false;
  bool chief = false;
  bool leader_in_sight = false;
  bool firearms = false;
  bool fierce = false;
};

// The first round is 1.
Factor melee_factor(const Tactics& tactics, const Fighter& own, const Fighter& enemy, int round);

// A unit's figures in contact.
struct Front {
  Figures figures;
  std::optional<Figures> contacted;  // Taken in flank or rear, it fights with these alone.
};

inline constexpr Figures figures_on_a_flank{2};

struct Entitled {
  Figures imperial;
  Figures native;
};

// The Imperial front rank and then both ranks, against one, two and then five times as many. Drilled natives keep
// their ranks too, and so match the enemy man for man.
Entitled entitled_to_fight(int round, Figures front_rank, const Front& imperial, const Front& native,
                           bool natives_drilled);

// Half of a unit, for it stands two deep, or a quarter of one in column. A company is one face of a square.
Figures usual_front_rank(Figures figures, Formation formation);

// Whether other units may fire into a native body that is in melee.
constexpr bool takes_support_fire(Figures body) { return body > Figures{100}; }

// Each side's score is the men that it struck down, with those hit by its fire before contact and in support.
constexpr Victor melee_victor(Men imperial_score, Men native_score) {
  if (imperial_score == native_score) return Victor::draw;
  return imperial_score > native_score ? Victor::imperial : Victor::native;
}

}  // namespace despatch::tactics
