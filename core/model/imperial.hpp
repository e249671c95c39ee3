#pragma once

#include <optional>

#include "core/model/fields.hpp"
#include "core/model/quantities.hpp"

namespace despatch {

struct Voyage {
  BoxId to;
  Days left;
};
DESPATCH_FIELDS(Voyage, to, left)

// On a voyage, `box` is the port last left.
struct Position {
  BoxId box;
  std::optional<Voyage> voyage;
};
DESPATCH_FIELDS(Position, box, voyage)

// Where something is bound. Its route is found afresh each month.
struct Destination {
  BoxId to;
  bool overland = false;
  bool outside = false;
};
DESPATCH_FIELDS(Destination, to, overland, outside)

struct Unit {
  UnitId id;
  TroopId troop;
  Figures figures;
  Position position;
  bool ordered_out = false;          // Of the city or fort in its box.
  std::optional<TheatreId> theatre;  // Whose troops these are (§3.5).
  std::optional<Destination> march;  // Carried by the House.
};
DESPATCH_FIELDS(Unit, id, troop, figures, position, ordered_out, theatre, march)

struct Fleet {
  Position position;
  std::optional<BoxId> bound_for;
};
DESPATCH_FIELDS(Fleet, position, bound_for)

// An officer's own order to a unit in an area in arms.
struct FieldOrder {
  UnitId unit;
  Destination destination;
  SeatId given_by;
};
DESPATCH_FIELDS(FieldOrder, unit, destination, given_by)

}  // namespace despatch
