#pragma once

#include <cstdint>

#include "core/model/fields.hpp"

namespace despatch::bots {

enum class Style : std::uint8_t { random, sensible };
DESPATCH_WORDS(Style, random, sensible)

// Every seat serves the Empire and leads natives, and may play the two roles differently.
struct Styles {
  Style imperial = Style::sensible;
  Style native = Style::sensible;
};

}  // namespace despatch::bots
