#include "core/tactics/mechanics/fire.hpp"

#include <algorithm>

namespace despatch::tactics {

const RangeBand* range_band(const Weapon& weapon, Inches range) {
  const auto band = std::ranges::lower_bound(weapon.ranges, range, {}, &RangeBand::up_to);
  return band == weapon.ranges.end() ? nullptr : &*band;
}

Factor fire_factor(const Tactics& tactics, const RangeBand& band, const Shot& shot) {
  const FireModifiers& modifier = tactics.fire;
  return Factor{"at this range", band.factor}
      .add(true, "marksmanship", shot.skill)
      .add(shot.moved, "moved", modifier.moved)
      .add(shot.from_the_saddle, "from the saddle", modifier.from_the_saddle)
      .add(shot.cover == Cover::improvised, "target in improvised cover", modifier.at_improvised_cover)
      .add(shot.cover == Cover::prepared, "target in prepared cover", modifier.at_prepared_cover)
      .add(shot.formation == Formation::skirmish, "target skirmishing", modifier.at_skirmishers)
      .add(shot.formation == Formation::square, "target in square", modifier.at_square);
}

std::optional<RapidBar> bar_to(const RapidFire& fire) {
  if (!fire.imperial) return RapidBar::not_imperial;
  if (fire.machine_gun) return RapidBar::machine_gun;
  if (fire.moved) return RapidBar::moved;
  if (fire.will_melee_target) return RapidBar::will_melee_target;
  if (!fire.officer) return RapidBar::no_officer;
  return {};
}

}  // namespace despatch::tactics
