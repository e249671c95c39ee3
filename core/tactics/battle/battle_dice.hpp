#pragma once

#include <cstdint>

namespace despatch::field {

enum class Purpose : std::uint8_t {
  first_sight,
  landmark,
  current,
  habits,
  stealth,
  signal,
  overlap,
  breastwork,
  steaming,
  to_hit,
  effect,
  odd_men,
  odd_figure,
  who_falls,
  burst,
  clearing,
  boat_hit,
  steadiness,
  reaction,
  recoil,
  reserves,
  scatter,
  army_steadiness,
  army_morale
};

// A roll is a hash of the seed and of what it is rolled for, so that no roll shifts another.
class BattleDice {
 public:
  explicit constexpr BattleDice(std::uint64_t seed) : seed_(splitmix(seed)) {}

  // `who` is below 256, and `nth` below 65,536.
  [[nodiscard]] constexpr int roll(int sides, int turn, Purpose purpose, int who, int nth = 0) const {
    const auto shifted = [](auto part, unsigned bits) { return static_cast<std::uint64_t>(part) << bits; };
    const std::uint64_t key = shifted(turn, 32) | shifted(purpose, 24) | shifted(who, 16) | shifted(nth, 0);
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

}  // namespace despatch::field
