#include "core/model/tabletop.hpp"

#include <algorithm>
#include <utility>

#include "core/model/lookup.hpp"

namespace despatch {
namespace {

// Returns the change that would undo it.
Change apply_change(Tabletop& table, const Change& change) {
  Change undo{.scene = std::exchange(table.scene, change.scene)};
  for (const Piece& piece : change.pieces) {
    if (Piece* const old = find_id(table.pieces, piece.id)) {
      undo.pieces.push_back(std::exchange(*old, piece));
    } else {
      table.pieces.insert(std::ranges::upper_bound(table.pieces, piece.id, {}, &Piece::id), piece);
      table.last_piece = std::max(table.last_piece, piece.id);
      undo.removed.push_back(piece.id);
    }
  }
  for (const PieceId id : change.removed) undo.pieces.push_back(by_id(table.pieces, id));
  std::erase_if(table.pieces, [&](const Piece& piece) { return has(change.removed, piece.id); });
  return undo;
}

}  // namespace

void apply_entry(Tabletop& table, const Reckoning& reckoning, const Change& change, std::optional<Throw> thrown) {
  table.journal.push_back({reckoning, apply_change(table, change), std::move(thrown)});
  table.last_entry = reckoning.number;
  if (table.journal.size() > Tabletop::remembered) table.journal.erase(table.journal.begin());
  // Play can no longer go back to their turn.
  std::erase_if(table.taken_back, [&](const Throw& old) { return old.turn < table.journal.front().reckoning.turn; });
}

void take_back(Tabletop& table) {
  const JournalEntry& last = table.journal.at(table.journal.size() - 1);
  apply_change(table, last.undo);
  const auto is_known = [&](const Throw& old) { return std::ranges::includes(old.labels, last.thrown->labels); };
  if (last.thrown && std::ranges::none_of(table.taken_back, is_known)) table.taken_back.push_back(*last.thrown);
  table.journal.pop_back();
}

}  // namespace despatch
