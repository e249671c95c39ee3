#pragma once

#include <cstdint>

#include "core/model/warfare.hpp"

namespace despatch::tactics::quick {

enum class Purpose : std::uint8_t {
  first_sight,
  ambush,
  breastwork,
  flank,
  firers,
  to_hit,
  volley,
  guns_to_hit,
  shell,
  burst,
  burst_to_hit,
  burst_effect,
  clearing,
  blows,
  odd_figure_shot,
  odd_figure_cut_down,
  who_falls,
  steadiness,
  reaction,
  recoil,
  army_steadiness,
  army_morale,
  reserves,
  leader
};

// Who rolls: one side's wing in a sector. An army as a whole uses its centre's.
struct Roller {
  Party party = Party::imperial;
  int sector = 0;
};

// A roll is a hash of the seed and of what it is rolled for, so that no roll shifts another.
class BattleDice {
 public:
  explicit constexpr BattleDice(std::uint64_t seed) : seed_(splitmix(seed)) {}

  [[nodiscard]] constexpr int roll(int sides, int turn, Purpose purpose, Roller who, int nth = 0) const {
    std::uint64_t key = 0;
    for (const int part : {turn, static_cast<int>(purpose), static_cast<int>(who.party), who.sector, nth})
      key = (key << 8U) | static_cast<std::uint64_t>(part);
    return static_cast<int>(((splitmix(seed_ ^ key) >> 32U) * static_cast<std::uint64_t>(sides)) >> 32U) + 1;
  }

 private:
  // SplitMix64's output for a state.
  static constexpr std::uint64_t splitmix(std::uint64_t state) {
    state += 0x9e3779b97f4a7c15U;
    state = (state ^ (state >> 30U)) * 0xbf58476d1ce4e5b9U;
    state = (state ^ (state >> 27U)) * 0x94d049bb133111ebU;
    return state ^ (state >> 31U);
  }

  std::uint64_t seed_;
};

}  // namespace despatch::tactics::quick
