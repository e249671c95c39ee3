#include "core/tactics/companion/companion.hpp"

#include <algorithm>

#include "core/tactics/companion/entries.hpp"

namespace despatch::tactics {
namespace {

// Whatever an entry has struck down or removed can no longer fight, tow, escort or lead animals.
void cut_dead_ties(Tabletop& table) {
  const auto is_gone = [&](std::optional<PieceId> id) {
    const Piece* const piece = id ? find_id(table.pieces, *id) : nullptr;
    return piece == nullptr || !is_in_action(*piece);
  };
  std::erase_if(table.scene.melees,
                [&](const Melee& melee) { return is_gone(melee.imperial) || is_gone(melee.native); });
  for (Piece& piece : table.pieces) {
    if (auto* troops = std::get_if<piece::Troops>(&piece.body)) troops->leading_animals = {};
    if (auto* boat = std::get_if<piece::Boat>(&piece.body); boat != nullptr && is_gone(boat->towed_by))
      boat->towed_by.reset();
    if (piece.resupply && (is_gone(piece.resupply->from) || !is_in_action(piece))) piece.resupply.reset();
  }
  for (Piece& piece : table.pieces) {
    auto* const train = std::get_if<piece::Train>(&piece.body);
    if (train == nullptr) continue;
    if (is_gone(train->escort) || !is_in_action(piece)) {
      train->escort.reset();
      train->detailed = {};
      continue;
    }
    auto& escort = std::get<piece::Troops>(by_id(table.pieces, *train->escort).body);
    train->detailed = std::min(train->detailed, in_the_ranks(escort));
    escort.leading_animals += train->detailed;
  }
}

Change difference(const Tabletop& before, const Tabletop& after) {
  Change change{.scene = after.scene};
  for (const Piece& piece : after.pieces) {
    const Piece* const old = find_id(before.pieces, piece.id);
    if (old == nullptr || *old != piece) change.pieces.push_back(piece);
  }
  for (const Piece& piece : before.pieces) {
    if (find_id(after.pieces, piece.id) == nullptr) change.removed.push_back(piece.id);
  }
  return change;
}

// Prisoners and captured guns are still to be counted when the fighting has stopped.
bool may_follow_the_end(const CompanionEntry& entry) {
  return holds_alternative<entry::Corner>(entry) || holds_alternative<entry::Amend>(entry);
}

}  // namespace

std::variant<Reckoned, Unfinished, Refusal> reckon(const Scenario& scenario, const Tabletop& table,
                                                   const CompanionEntry& entry, const Roller& roller) try {
  require(!table.scene.conclusion || may_follow_the_end(entry), "The game is over. Take back its end to play on.");
  EntryContext context{scenario,
                       {.one_off = table.one_off,
                        .scene = table.scene,
                        .pieces = table.pieces,
                        .last_piece = table.last_piece,
                        .taken_back = table.taken_back},
                       roller};
  std::string headline = visit([&](const auto& each) { return enter(context, each); }, entry);
  cut_dead_ties(context.table());
  return Reckoned{std::move(headline), std::move(context.working()), difference(table, context.table()),
                  std::move(context.thrown())};
} catch (const Refusal& refusal) {
  return refusal;
} catch (const Unfinished& unfinished) {
  return unfinished;
}

std::variant<Reckoned, Unfinished, Refusal> reckon(const Scenario& scenario, const Tabletop& table,
                                                   const CompanionEntry& entry, const std::vector<int>& dice) {
  std::size_t used = 0;
  const Roller in_order = [&](const std::string& /*label*/, int /*sides*/) {
    return used < dice.size() ? std::optional{dice[used++]} : std::nullopt;
  };
  auto outcome = reckon(scenario, table, entry, in_order);
  if (!std::holds_alternative<Reckoned>(outcome) || used == dice.size()) return outcome;
  return Refusal{Reason::bad_dice, fmt::format("This entry wants {} of those {} dice.", used, dice.size())};
}

}  // namespace despatch::tactics
