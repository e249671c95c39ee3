#include "server/games/seeds.hpp"
#include <atomic>
#include "protocol/stored/export/checksum.hpp"
#include "protocol/stored/keyed_dice.hpp"

namespace despatch::games {
namespace {

std::string& seed_source() {
  static std::string text;
  return text;
}

}  // namespace

std::string next_seed() {
  static std::atomic<int> count = 0;
  if (seed_source().empty()) return protocol::KeyedDice::fresh_seed();
  return transfer::Checksum{}.add(seed_source() + "/" + std::to_string(++count)).hexadecimal();
}

void derive_seeds_from(const std::string& text) { seed_source() = text; }

}  // namespace despatch::games
