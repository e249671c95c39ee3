#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/model/fields.hpp"
#include "core/model/measures.hpp"
#include "core/model/month.hpp"
#include "core/model/names.hpp"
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
  bool afloat = false;  // By gunboat.

  friend auto operator<=>(const Destination&, const Destination&) = default;
};
DESPATCH_FIELDS(Destination, to, overland, outside, afloat)

// Where a card has sent a unit or the fleet. Nobody else may move it meanwhile.
struct Duty {
  BoxId box;
  std::optional<int> months;   // For good when absent.
  std::optional<Month> until;  // The month in which it is free again, known once it has arrived.
};
DESPATCH_FIELDS(Duty, box, months, until)

struct Unit {
  UnitId id;
  TroopId troop;
  Figures figures;
  Position position;
  bool ordered_out = false;          // Of the city or fort in its box.
  std::optional<TheatreId> theatre;  // Whose troops these are (§3.5).
  std::optional<Destination> march;  // Carried by the House.
  std::optional<Duty> duty;
  std::string name;                      // An event may leave it empty, to have the next of the scenario's names.
  std::optional<ServiceRecord> service;  // From its first battle.
};
DESPATCH_FIELDS(Unit, id, troop, figures, position, ordered_out, theatre, march, duty, name, service)

struct Fleet {
  Position position;
  std::optional<BoxId> bound_for;
  std::optional<Duty> duty;
};
DESPATCH_FIELDS(Fleet, position, bound_for, duty)

struct Railway {
  BoxId from;
  BoxId to;
};
DESPATCH_FIELDS(Railway, from, to)

// What the Empire has built (§10).
struct Structures {
  std::map<BoxId, FortSize> forts;
  std::map<RegionId, int> outposts;
  std::vector<Railway> railways;
};
DESPATCH_FIELDS(Structures, forts, outposts, railways)

// This month's card's demand for units, until they are chosen.
struct Call {
  CardId card;
  int units = 0;
  Duty duty;
};
DESPATCH_FIELDS(Call, card, units, duty)

// A port that a card bids the Empire take.
struct Siege {
  CardId card;
  BoxId port;
  Month due;  // The last month in which it may be taken.
  Pounds forfeit;
  std::optional<Strength> garrison;  // What a first assault left of it.
};
DESPATCH_FIELDS(Siege, card, port, due, forfeit, garrison)

// An officer's own order to a unit in an area in arms.
struct FieldOrder {
  UnitId unit;
  Destination destination;
  SeatId given_by;
};
DESPATCH_FIELDS(FieldOrder, unit, destination, given_by)

}  // namespace despatch
