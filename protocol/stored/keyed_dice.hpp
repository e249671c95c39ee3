#pragma once

#include <array>
#include <string>
#include <string_view>

#include "core/model/dice.hpp"

namespace despatch::protocol {

// A roll is the first eight bytes of HMAC-SHA-256(seed, label), read big-endian, modulo the sides, plus one.
class KeyedDice final : public Dice {
 public:
  // 64 hexadecimal digits. Throws on anything else.
  explicit KeyedDice(std::string_view seed);
  static std::string fresh_seed();

  [[nodiscard]] int roll(const std::string& label, int sides) const override;

  [[nodiscard]] std::string seed() const;
  // SHA-256 of the seed's 32 bytes, which is shown from the start.
  [[nodiscard]] const std::string& hash() const { return hash_; }

 private:
  std::array<unsigned char, 32> key_{};
  std::string hash_;
};

}  // namespace despatch::protocol
