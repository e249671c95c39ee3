#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>

#include "core/model/field_state.hpp"

// Plane geometry in whole numbers, so that every machine measures alike.
namespace despatch::field {

constexpr int inches(int count) { return count * 4; }

constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
constexpr int dot(Point a, Point b) { return (a.x * b.x) + (a.y * b.y); }
constexpr int cross(Point a, Point b) { return (a.x * b.y) - (a.y * b.x); }
constexpr int squared_distance(Point a, Point b) { return dot(a - b, a - b); }
constexpr bool is_within(Point a, Point b, int length) { return squared_distance(a, b) <= length * length; }

// Rounded up. The whole part of a square root is exact for numbers of this size.
inline int distance_between(Point a, Point b) {
  const int square = squared_distance(a, b);
  const auto root = static_cast<int>(std::sqrt(static_cast<double>(square)));
  return root * root < square ? root + 1 : root;
}

// The point so far from `from` on the way to `to`, or away from it if the length is below nought. It never overshoots.
inline Point towards(Point from, Point to, int length) {
  const int whole = distance_between(from, to);
  if (length >= whole || whole == 0) return to;
  return from + Point{(to.x - from.x) * length / whole, (to.y - from.y) * length / whole};
}

// A body can face 24 ways.
inline constexpr int facing_step = 15;

constexpr int nearest_facing(int degrees) { return ((degrees % 360) + 367) / facing_step * facing_step % 360; }

// In thousandths.
constexpr int cosine(int facing) {
  constexpr std::array<int, 13> half{1000, 966, 866, 707, 500, 259, 0, -259, -500, -707, -866, -966, -1000};
  const int step = (facing % 360) / facing_step;
  return half.at(step <= 12 ? step : 24 - step);
}

// So far along a facing.
constexpr Point ahead(int facing, int length) {
  return {cosine(facing + 270) * length / 1000, -cosine(facing) * length / 1000};
}

inline int bearing(Point from, Point to) {
  const Point way = to - from;
  // The tangents are those of the angles between facings, in thousandths.
  const auto is_beyond = [&](int tangent) { return std::abs(way.x) * 1000 > std::abs(way.y) * tangent; };
  int angle = 90;
  if (!is_beyond(414)) {
    angle = is_beyond(132) ? 15 : 0;
  } else if (!is_beyond(1303)) {
    angle = is_beyond(767) ? 45 : 30;
  } else if (!is_beyond(7596)) {
    angle = is_beyond(2414) ? 75 : 60;
  }
  if (way.y > 0) angle = 180 - angle;
  return way.x < 0 && angle > 0 ? 360 - angle : angle;
}

// From -180 to 165, clockwise.
constexpr int turn_between(int from, int to) { return ((to - from + 540) % 360) - 180; }
inline int angle_between(int one, int other) { return std::abs(turn_between(one, other)); }

// Whether something of that radius lies across the way between two points.
constexpr bool lies_between(Point from, Point to, Point centre, int radius) {
  const Point way = to - from;
  const int along = dot(centre - from, way);
  if (along <= 0 || along >= dot(way, way)) return false;
  const std::int64_t aside = cross(way, centre - from);
  return aside * aside < std::int64_t{radius} * radius * dot(way, way);
}

inline bool contains(const Patch& patch, Point point) {
  return std::abs(point.x - patch.centre.x) <= patch.half_width &&
         std::abs(point.y - patch.centre.y) <= patch.half_depth;
}

constexpr Point nearest_in(const Patch& patch, Point point) {
  return {std::clamp(point.x, patch.centre.x - patch.half_width, patch.centre.x + patch.half_width),
          std::clamp(point.y, patch.centre.y - patch.half_depth, patch.centre.y + patch.half_depth)};
}

}  // namespace despatch::field
