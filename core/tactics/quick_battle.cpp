#include "core/tactics/quick_battle.hpp"

#include <algorithm>
#include <cstdint>

namespace despatch::tactics {
namespace {

constexpr int gun_value = 100;
constexpr int outpost_value = 50;
constexpr int even_loss_percent = 24;

int daring(const Contender& side) {
  if (side.plan.stance == Stance::steady) return 0;
  return side.plan.stance == Stance::bold ? 1 : -1;
}

std::int64_t score(const Contender& side) {
  const std::int64_t strength = side.fighting_value + (side.guns * gun_value) + (side.outposts * outpost_value);
  return std::max<std::int64_t>(1, strength * (side.behind_walls ? 3 : 2) * (3 + side.dice + daring(side)));
}

int loss_percent(const Contender& side, const Contender& enemy) {
  const auto plain = std::clamp<std::int64_t>(even_loss_percent * score(enemy) / score(side), 4, 60);
  return static_cast<int>(plain * (4 + daring(side)) / 4);
}

bool beats(const Contender& side, const Contender& enemy) { return score(side) * 10 > score(enemy) * 11; }

bool forces_surrender(const Contender& side, const Contender& enemy) {
  return enemy.behind_walls && score(side) >= score(enemy) * 2;
}

}  // namespace

Verdict quick_battle(const Contender& imperial, const Contender& native) {
  Verdict verdict{.surrender = forces_surrender(imperial, native) || forces_surrender(native, imperial),
                  .imperial_loss_percent = loss_percent(imperial, native),
                  .native_loss_percent = loss_percent(native, imperial)};
  if (beats(imperial, native)) verdict.victor = Victor::imperial;
  if (beats(native, imperial)) verdict.victor = Victor::native;
  return verdict;
}

}  // namespace despatch::tactics
