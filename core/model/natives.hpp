#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "core/model/fields.hpp"
#include "core/model/month.hpp"
#include "core/model/names.hpp"
#include "core/model/quantities.hpp"

// The lines of a native order sheet. They are carried out from top to bottom.
namespace despatch::order {

// This month's new men become a force in a home box.
struct Deploy {
  BoxId box;
};
DESPATCH_FIELDS(Deploy, box)

// `strength` leaves `force` and becomes a new one.
struct Split {
  ForceId force;
  Strength strength;
};
DESPATCH_FIELDS(Split, force, strength)

struct Merge {
  ForceId force;
  ForceId into;
};
DESPATCH_FIELDS(Merge, force, into)

// A march to where a force stands takes it out of the city or fort.
struct March {
  ForceId force;
  BoxId to;
};
DESPATCH_FIELDS(March, force, to)

struct Occupy {
  ForceId force;
};
DESPATCH_FIELDS(Occupy, force)

}  // namespace despatch::order

namespace despatch {

using NativeOrder = std::variant<order::Deploy, order::Split, order::Merge, order::March, order::Occupy>;

struct Force {
  ForceId id;
  BoxId box;
  Strength strength;
  bool inside = false;  // In the box's city or fort.
  Days marched;         // This month.
  Month last_active;    // The month of its last battle, or the one before it mustered (§12).
  bool beaten = false;  // Defeated, and without a victory since.
  int captured_guns = 0;
  std::optional<std::string> name;
  std::optional<std::string> leader;

  [[nodiscard]] Banner banner() const { return {name, leader}; }
};
DESPATCH_FIELDS(Force, id, box, strength, inside, marched, last_active, beaten, captured_guns, name, leader)

struct Army {
  std::vector<Force> forces;
  Strength levy;  // New men who are not yet on the map.
  ForceId last_force;
};
DESPATCH_FIELDS(Army, forces, levy, last_force)

struct OrderSheet {
  std::vector<NativeOrder> orders;
  int revision = 0;
  std::optional<SeatId> written_by;
  std::optional<std::string> author;
};
DESPATCH_FIELDS(OrderSheet, orders, revision, written_by, author)

}  // namespace despatch
