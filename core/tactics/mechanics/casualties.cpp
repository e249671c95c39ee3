#include "core/tactics/mechanics/casualties.hpp"

#include <algorithm>
#include <cstdint>

namespace despatch::tactics {

int random_factor(const Tactics& tactics, int d6) { return tactics.random_factor.at(d6 - 1); }

Men casualties(const Tactics& tactics, Figures figures, int factor) {
  const auto& [lowest, by_ten_figures] = tactics.casualties;
  const Men by_ten = by_ten_figures.at(std::clamp(factor - lowest, 0, static_cast<int>(by_ten_figures.size()) - 1));
  return {static_cast<int>(((std::int64_t{by_ten.value} * figures.value) + 5) / 10)};
}

Casualties killed_and_wounded(const Tactics& tactics, Figures fallen) {
  const Figures wounded = percent_of(fallen, tactics.wounded_percent);
  return {.killed = fallen - wounded, .wounded = wounded};
}

Figures lost_for_good(const Casualties& count, bool beaten) {
  return count.killed + count.routed + count.captured + (beaten ? count.wounded - count.carried_off : Figures{});
}

Figures still_standing(Figures engaged, const Casualties& count) { return engaged - inflicted(count) - count.captured; }

}  // namespace despatch::tactics
