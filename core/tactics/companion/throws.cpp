#include "core/tactics/companion/throws.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace despatch::tactics {
namespace {

PieceId dice_owner(const Piece& piece) { return piece.dice_of.value_or(piece.id); }

}  // namespace

std::string die_key(const Piece& piece, std::string_view purpose) {
  return fmt::format("{}/{}", dice_owner(piece).value, purpose);
}

std::string die_label(int turn, std::string_view key) { return fmt::format("{}/{}", turn, key); }

const Throw* taken_back(const Tabletop& table, std::string_view key) {
  const std::string label = die_label(table.scene.turn, key);
  const auto found =
      std::ranges::find_if(table.taken_back, [&](const Throw& old) { return old.labels.contains(label); });
  return found == table.taken_back.end() ? nullptr : &*found;
}

bool has_dice_taken_back(const Tabletop& table, const Piece& piece) {
  const std::string start = die_label(table.scene.turn, die_key(piece, ""));
  return std::ranges::any_of(table.taken_back, [&](const Throw& old) {
    return std::ranges::any_of(old.labels, [&](const std::string& label) { return label.starts_with(start); });
  });
}

std::optional<Declaration> standing_declaration(const Tabletop& table, const Piece& firer) {
  const Throw* earlier = taken_back(table, die_key(firer, "burst"));
  if (earlier == nullptr) earlier = taken_back(table, die_key(firer, "hit"));
  return earlier == nullptr ? std::nullopt : earlier->declared;
}

std::string melee_key(const Tabletop& table, const Piece& unit, const Piece& enemy) {
  const auto rounds_against = [&](const Piece& foe) { return std::ranges::count(unit.doings.fought, foe.id); };
  const auto round = rounds_against(enemy) + 1;
  const auto key = [&](const Piece& foe) {
    return die_key(unit, fmt::format("melee/{}/{}", dice_owner(foe).value, round));
  };
  const auto is_unfought = [&](const Piece& foe) {
    return rounds_against(foe) < round && taken_back(table, key(foe) + "/random") != nullptr;
  };
  if (table.taken_back.empty() || is_unfought(enemy)) return key(enemy);
  // A unit keeps the dice of a round that was taken back, whomever it fights instead.
  const auto first_meant = std::ranges::find_if(table.pieces, is_unfought);
  return key(first_meant == table.pieces.end() ? enemy : *first_meant);
}

std::optional<PieceId> dice_to_inherit(const Tabletop& table) {
  std::set<PieceId> in_use;
  for (const Piece& piece : table.pieces) in_use.insert(dice_owner(piece));
  PieceId vacant{1};
  while (in_use.contains(vacant)) vacant = vacant.next();
  return vacant <= table.last_piece ? std::optional{vacant} : std::nullopt;
}

}  // namespace despatch::tactics
