#pragma once

#include <cstdint>
#include <optional>

#include "core/model/fields.hpp"
#include "core/model/ids.hpp"

namespace despatch::bots {

enum class Style : std::uint8_t { random, sensible };
DESPATCH_WORDS(Style, random, sensible)

struct Player;

// Another player for both roles of one seat, or without `seat` of them all.
struct Substitute {
  std::optional<SeatId> seat;
  const Player* player = nullptr;
};

// Every seat serves the Empire and leads natives, and may play the two roles differently.
struct Styles {
  Style imperial = Style::sensible;
  Style native = Style::sensible;
  std::optional<Substitute> substitute;
};

}  // namespace despatch::bots
