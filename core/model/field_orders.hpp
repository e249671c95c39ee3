#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/model/warfare.hpp"

// What a commander tells his army on the field. Lengths are in quarters of an inch. A facing is in degrees clockwise
// from north, which is the top of the field and the natives' end of it.
namespace despatch::field {

// The Imperial side's are 1 to 8, and the natives' 9 to 16.
using BodyId = Serial<struct BodyTag>;

inline constexpr int most_bodies = 8;

constexpr BodyId first_body_of(Party party) { return {party == Party::imperial ? 1 : most_bodies + 1}; }
constexpr Party owner_of(BodyId body) { return body.value <= most_bodies ? Party::imperial : Party::native; }

// From the north-west corner.
struct Point {
  int x = 0;
  int y = 0;

  friend bool operator==(const Point&, const Point&) = default;
};
DESPATCH_FIELDS(Point, x, y)

// A body with the first has no order of its own, and follows the army's plan.
enum class Task : std::uint8_t {
  plan,
  hold,
  go,
  charge,
  fall_back,
  build,
  draw_ammunition,
  mount,
  dismount,
  embark,
  land
};
DESPATCH_WORDS(Task, plan, hold, go, charge, fall_back, build, draw_ammunition, mount, dismount, embark, land)

enum class Firing : std::uint8_t { hold, at_will, rapid };
DESPATCH_WORDS(Firing, hold, at_will, rapid)

// It replaces the body's last order whole. Whatever it leaves out, the body's officers decide.
struct BodyOrder {
  BodyId body;
  Task task = Task::plan;
  std::optional<Point> to;       // Needed by `go`.
  std::optional<BodyId> target;  // Needed by `charge`. With any other task, whom to fire at first.
  std::optional<Formation> formation;
  std::optional<int> facing;
  std::optional<Firing> fire;
  std::optional<int> burst;  // The machine gun's, from 1 to 20.

  friend bool operator==(const BodyOrder&, const BodyOrder&) = default;
};
DESPATCH_FIELDS(BodyOrder, body, task, to, target, formation, facing, fire, burst)

// One body, as its commander forms it. Guns and pack animals are shared out among the bodies.
struct Placement {
  std::vector<Figures> ranks;  // For each of the side's contingents, in the match's order.
  Point at;
  std::optional<int> facing;
  std::optional<Formation> formation;

  friend bool operator==(const Placement&, const Placement&) = default;
};
DESPATCH_FIELDS(Placement, ranks, at, facing, formation)

// One side's orders for a round. Empty ones are a silent side's.
struct Orders {
  static constexpr bool sparse = true;

  std::optional<Plan> plan;
  // In round 0 only, and then the whole army but its boats. The bodies are numbered in this order, and boats come last.
  std::vector<Placement> deployment;
  std::vector<BodyOrder> bodies;
  bool withdraw = false;  // Break off now.
  bool surrender = false;

  friend bool operator==(const Orders&, const Orders&) = default;
};
DESPATCH_FIELDS(Orders, plan, deployment, bodies, withdraw, surrender)

}  // namespace despatch::field
