#include "protocol/stored/keyed_dice.hpp"

#include <doctest/doctest.h>

#include <stdexcept>

namespace despatch::protocol {
namespace {

constexpr std::string_view seed = "000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f";

// From Python: int.from_bytes(hmac.digest(bytes(range(32)), label.encode(), "sha256")[:8], "big") % sides + 1
TEST_CASE("a roll is the HMAC-SHA-256 of its label") {
  const KeyedDice dice{seed};
  CHECK(dice.roll("1875-01/budget", 6) == 1);
  CHECK(dice.roll("1875-01/card", 24) == 21);
  CHECK(dice.roll("1875-11/politics/afghanistan", 6) == 2);
  CHECK(dice.roll("1875-11/politics/afghanistan", 1'000'003) == 36'795);
  CHECK(dice.roll("", 1'000'003) == 155'936);
  CHECK(dice.roll("§", 1'000'003) == 206'352);
}

TEST_CASE("the published hash is the SHA-256 of the seed's bytes") {
  const KeyedDice dice{seed};
  CHECK(dice.hash() == "630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd");
  CHECK(dice.seed() == seed);
}

TEST_CASE("a seed is exactly 64 hexadecimal digits") {
  const std::string good{seed};
  for (const std::string& bad : {std::string{}, good.substr(2), good + "00", good + "g", "g" + good.substr(1)}) {
    CHECK_THROWS_AS(KeyedDice{bad}, std::invalid_argument);
  }
}

TEST_CASE("each fresh seed is a new one") {
  const std::string fresh = KeyedDice::fresh_seed();
  CHECK(KeyedDice{fresh}.seed() == fresh);
  CHECK(KeyedDice::fresh_seed() != fresh);
}

}  // namespace
}  // namespace despatch::protocol
