#pragma once

#include <cstdint>
#include <initializer_list>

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
    std::uint64_t key = 0;
    for (const int part : {turn, static_cast<int>(purpose), who}) key = (key << 8U) | static_cast<std::uint64_t>(part);
    key = (key << 16U) | static_cast<std::uint64_t>(nth);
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
