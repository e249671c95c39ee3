#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/model/tabletop.hpp"

// The names of a table's dice, and what is remembered of those that were thrown and taken back. No name depends on
// anything that a player can amend.
namespace despatch::tactics {

// The key of one of a piece's dice within a turn.
std::string die_key(const Piece& piece, std::string_view purpose);
std::string die_label(int turn, std::string_view key);

// The entry of this turn that first threw that die and was taken back, if any was.
const Throw* taken_back(const Tabletop& table, std::string_view key);
bool has_dice_taken_back(const Tabletop& table, const Piece& piece);
// What the piece declared for fire that it has had taken back this turn.
std::optional<Declaration> standing_declaration(const Tabletop& table, const Piece& firer);

// The start of the keys for a unit's next round against an enemy.
std::string melee_key(const Tabletop& table, const Piece& unit, const Piece& enemy);

// A new piece throws the dice of one that has gone, so that taking it off and on again gains nothing.
std::optional<PieceId> dice_to_inherit(const Tabletop& table);

}  // namespace despatch::tactics
