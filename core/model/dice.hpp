#pragma once

#include <string>

namespace despatch {

// Keyed dice: the same label always shows the same face, and no roll moves another.
class Dice {
 public:
  Dice() = default;
  Dice(const Dice&) = delete;
  Dice(Dice&&) = delete;
  Dice& operator=(const Dice&) = delete;
  Dice& operator=(Dice&&) = delete;
  virtual ~Dice() = default;

  // From 1 to `sides`.
  [[nodiscard]] virtual int roll(const std::string& label, int sides) const = 0;
};

// For trying something on a copy of the campaign, through which the seed must not show.
class BlankDice final : public Dice {
 public:
  [[nodiscard]] int roll(const std::string& /*label*/, int /*sides*/) const override { return 1; }
};

}  // namespace despatch
