#pragma once

#include <optional>
#include <vector>

#include "core/model/scenario.hpp"
#include "core/model/tabletop.hpp"

// Reading a tabletop's pieces.
namespace despatch::tactics {

template <class Kind>
const Kind* as(const Piece& piece) {
  return std::get_if<Kind>(&piece.body);
}

constexpr Figures standing(const piece::Troops& troops) {
  return troops.mustered - troops.fallen - troops.routed - troops.captured;
}

// Those who may fire and fight.
constexpr Figures in_the_ranks(const piece::Troops& troops) { return standing(troops) - troops.leading_animals; }

constexpr bool is_mounted(const piece::Troops& troops) { return troops.mount != Mount::foot && !troops.dismounted; }

// This turn, by itself or with a boat.
inline bool has_travelled(const Piece& piece) { return piece.doings.moved || piece.doings.carried; }

bool is_in_action(const Piece& piece);
std::optional<PieceId> boat_carrying(const Piece& piece);
// The boat whose sailing moves a passenger: his own, or the steamer that tows it.
std::optional<PieceId> boat_moving(const Tabletop& table, const Piece& piece);
bool is_in_melee(const Tabletop& table, PieceId id);
bool is_inside_walls(const Tabletop& table, const Piece& piece);

// For troops and guns.
const Style& style_of(const Scenario& scenario, const Piece& piece);
// Null for a piece that has nothing to fire.
const Weapon* weapon_of(const Scenario& scenario, const Piece& piece);
// The boxes on its roster, or a train's whole load.
int full_ammunition(const Scenario& scenario, const Piece& piece);

struct ArmyCount {
  Figures mustered;
  Figures casualties;  // Dead, wounded and routed.
  Figures standing;
};

ArmyCount count_army(const Tabletop& table, Party party);

// What goes in the report for a unit of a finished game. A beaten one carries off a wounded man for each still
// standing.
Casualties final_count(const Tactics& tactics, const Tabletop& table, const Piece& unit);

}  // namespace despatch::tactics
