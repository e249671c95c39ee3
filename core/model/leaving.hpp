#pragma once

#include <cstdint>

namespace despatch {

// Whether a person left his seat by his own choice, or the organiser's.
enum class Leaving : std::uint8_t { gave_up, removed };

}  // namespace despatch
