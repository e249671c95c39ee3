#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "core/model/warfare.hpp"

namespace despatch {

enum class GunKind : std::uint8_t { field, screw, machine };
DESPATCH_WORDS(GunKind, field, screw, machine)

// What a pack animal carries.
enum class Load : std::uint8_t { small_arms, artillery, machine_gun };
DESPATCH_WORDS(Load, small_arms, artillery, machine_gun)

enum class Hull : std::uint8_t { steamer, dhow, barge };
DESPATCH_WORDS(Hull, steamer, dhow, barge)

enum class Afloat : std::uint8_t { under_way, stopped, beached, lost };
DESPATCH_WORDS(Afloat, under_way, stopped, beached, lost)

}  // namespace despatch

// What stands on a tabletop.
namespace despatch::piece {

struct Troops {
  PeopleId people;
  ArmId arm;
  std::optional<UnitId> unit;  // On the campaign's map.
  Mount mount = Mount::foot;
  bool dismounted = false;
  Formation formation = Formation::column;
  bool firearms = false;
  bool lancers = false;
  bool fierce = false;
  Figures mustered;
  Figures fallen;
  Figures routed;
  Figures captured;
  Figures leading_animals;
  bool in_building = false;
  std::optional<PieceId> aboard;

  friend bool operator==(const Troops&, const Troops&) = default;
};
DESPATCH_FIELDS(Troops, people, arm, unit, mount, dismounted, formation, firearms, lancers, fierce, mustered, fallen,
                routed, captured, leading_animals, in_building, aboard)

struct Gun {
  GunKind type = GunKind::field;
  PeopleId people;
  Figures gunners;        // They are not among the army's figures.
  bool limbered = false;  // For a screw gun: in pieces, on its mules.
  std::optional<PieceId> aboard;
  std::optional<int> jammed_in;  // The turn.
  bool ruined = false;
  bool taken = false;

  friend bool operator==(const Gun&, const Gun&) = default;
};
DESPATCH_FIELDS(Gun, type, people, gunners, limbered, aboard, jammed_in, ruined, taken)

// Pack animals, or a wagon and its team. Their load is the piece's ammunition.
struct Train {
  Load load = Load::small_arms;
  bool wagon = false;
  int animals = 0;
  Figures handlers;
  std::optional<PieceId> escort;  // The troops whose pace it keeps, and who may be detailed to lead it.
  Figures detailed;

  friend bool operator==(const Train&, const Train&) = default;
};
DESPATCH_FIELDS(Train, load, wagon, animals, handlers, escort, detailed)

struct Boat {
  Hull hull = Hull::steamer;
  std::optional<UnitId> unit;
  int crew = 0;  // In stands.
  int small_holes = 0;
  int large_holes = 0;
  Afloat state = Afloat::under_way;
  std::optional<int> gathering_way;  // The moves that it has made since a dead stop, while they still slow it.
  std::optional<PieceId> towed_by;
  std::optional<int> sinks_in;  // The turn at whose end it goes down.

  friend bool operator==(const Boat&, const Boat&) = default;
};
DESPATCH_FIELDS(Boat, hull, unit, crew, small_holes, large_holes, state, gathering_way, towed_by, sinks_in)

}  // namespace despatch::piece

namespace despatch {

using Body = std::variant<piece::Troops, piece::Gun, piece::Train, piece::Boat>;

// What a piece has done this turn.
struct Doings {
  static constexpr bool sparse = true;

  bool moved = false;
  bool charged = false;
  bool cannot_fire = false;  // A gun has gone too far.
  bool fired = false;
  std::optional<PieceId> fired_at;
  bool fired_rapidly = false;
  std::optional<Men> fire_told;       // What its fire did, until a melee counts it.
  std::optional<Men> hit_in_support;  // What support fire did to it, until a melee counts it.
  bool tried_jam = false;
  bool tested = false;
  bool gives_ground = false;          // It has a move to make at pursued speed: falling back, or following up a charge.
  std::optional<int> losses_entered;  // Those that took a die, so that each has its own.
  std::optional<int> moves_rolled;    // Likewise.
  std::vector<PieceId> fought;        // Its enemy in each round of melee.
  bool carried = false;               // By a boat, or in its tow.

  friend bool operator==(const Doings&, const Doings&) = default;
};
DESPATCH_FIELDS(Doings, moved, charged, cannot_fire, fired, fired_at, fired_rapidly, fire_told, hit_in_support,
                tried_jam, tested, gives_ground, losses_entered, moves_rolled, fought, carried)

struct Resupply {
  PieceId from;
  int until = 0;  // The turn at whose end the boxes are full.

  friend bool operator==(const Resupply&, const Resupply&) = default;
};
DESPATCH_FIELDS(Resupply, from, until)

struct Piece {
  PieceId id;
  Party party = Party::imperial;
  std::string name;
  Body body;
  bool officer = true;  // For natives, a chief.
  Cover cover = Cover::open;
  int ammunition = 0;
  std::optional<Resupply> resupply;
  std::optional<int> wheel_off_until;  // The last turn that the repair takes.
  Doings doings;
  std::optional<PieceId> dice_of;  // The piece whose place it took, and whose dice it throws.

  friend bool operator==(const Piece&, const Piece&) = default;
};
DESPATCH_FIELDS(Piece, id, party, name, body, officer, cover, ammunition, resupply, wheel_off_until, doings, dice_of)

}  // namespace despatch
