#include "core/tactics/mechanics/river.hpp"

#include <algorithm>

namespace despatch::tactics {

int movement_dice(const piece::Boat& boat) {
  if (boat.hull == Hull::barge) return 0;
  return std::max(0, (boat.hull == Hull::steamer ? 6 : 4) - holes(boat));
}

Distance headway(const Passage& passage) {
  constexpr Inches lost_to_each_tow{3};
  const Inches own = std::max(Inches{}, passage.rolled - (lost_to_each_tow * passage.towing));
  const Distance full = distance(passage.upstream ? own - passage.current : own + passage.current);
  const int moves = std::min(passage.moves_since_stop.value_or(moves_to_gather_way), moves_to_gather_way);
  // A half, then three quarters, then all.
  return {full.value * (2 + moves) / 4};
}

std::optional<BoatHit> boat_hit(int d20, bool small_arms) {
  if (d20 <= 13) return BoatHit::troops;
  if (d20 <= 15) return BoatHit::crew;
  if (small_arms) return {};
  if (d20 <= 17) return BoatHit::small_hole;
  return d20 <= 19 ? BoatHit::large_hole : BoatHit::explosion;
}

}  // namespace despatch::tactics
