#pragma once

#include <cstdint>
#include <string>

namespace despatch::protocol {

// A one-off game is a single battle for the companion.
enum class GameKind : std::uint8_t { campaign, one_off };

// What a game is given once and keeps for life.
struct GameDefinition {
  std::string scenario;  // JSON.
  std::string settings;  // JSON.
  std::string seed;      // 32 secret bytes, in hexadecimal.
  GameKind kind = GameKind::campaign;
};

}  // namespace despatch::protocol
