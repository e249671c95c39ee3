#pragma once

#include "core/model/match.hpp"

namespace despatch::tactics {

using field::Array;
using field::Contingent;
using field::Match;

constexpr Cover cover_behind(Walls walls) {
  if (walls == Walls::none) return Cover::open;
  return walls == Walls::city ? Cover::improvised : Cover::prepared;
}

}  // namespace despatch::tactics
