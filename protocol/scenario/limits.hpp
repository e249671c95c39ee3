#pragma once

#include <string_view>

#include "protocol/schema/shape.hpp"

namespace despatch::scenario {

// Of a number, of a list's length, or of a text's length in characters.
struct Limits {
  double least = 0;
  double most = 0;
};

// `place` is a record's type or an effect's kind, and a field: "Arm.replacement". A list's items end in "[]".
Limits limits_of(std::string_view place, const schema::Shape& shape);

inline constexpr int latest_start_year = 3000;

}  // namespace despatch::scenario
