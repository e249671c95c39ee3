#pragma once

#include <cstdint>

#include "core/model/warfare.hpp"

namespace despatch::tactics::quick {

// How the beaten side left the field. In a draw it is true of both.
enum class Exit : std::uint8_t { destroyed, surrendered, morale_failed, broke_off, at_nightfall };

struct Ending {
  Victor victor = Victor::draw;
  Exit exit = Exit::at_nightfall;
};

}  // namespace despatch::tactics::quick
