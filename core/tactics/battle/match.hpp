#pragma once

#include <cstdint>

#include "core/model/lookup.hpp"
#include "core/model/match.hpp"
#include "core/model/tactics.hpp"

namespace despatch::tactics {

using field::Array;
using field::Contingent;
using field::cover_behind;
using field::Match;

inline std::int64_t worth_of(const Tactics& tables, const Contingent& troops) {
  return std::int64_t{troops.figures.value} * by_id(tables.styles, troops.style).worth;
}

inline std::int64_t worth_of(const Tactics& tables, const Array& array) {
  std::int64_t sum = 0;
  for (const Contingent& troops : array.troops) sum += worth_of(tables, troops);
  return sum;
}

}  // namespace despatch::tactics
