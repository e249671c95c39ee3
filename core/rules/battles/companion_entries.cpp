#include "core/rules/battles/companion_entries.hpp"

#include <algorithm>

#include "core/rules/engine/checks.hpp"
#include "core/tactics/companion/companion.hpp"

namespace despatch::rules {
namespace {

int rounds_between(const Scene& scene, const entry::Fight& fight) {
  const auto melee = std::ranges::find_if(scene.melees, [&](const Melee& each) {
    return std::minmax(each.imperial, each.native) == std::minmax(fight.piece, fight.against);
  });
  return melee == scene.melees.end() ? 0 : melee->rounds;
}

// Most entries can be made once a turn. A round of melee and a loss can be repeated, so when both phones write down the
// same one, only the journal can tell.
bool might_repeat(const CompanionEntry& entry, const JournalEntry& earlier, const Scene& after) {
  const auto changed = [&](PieceId piece) { return find_id(earlier.undo.pieces, piece) != nullptr; };
  if (const auto* lose = get_if<entry::Lose>(&entry)) return changed(lose->piece);
  const auto* fight = get_if<entry::Fight>(&entry);
  return fight != nullptr && (changed(fight->piece) || changed(fight->against) ||
                              rounds_between(earlier.undo.scene, *fight) != rounds_between(after, *fight));
}

Objection check_not_overtaken(const Tabletop& table, const command::EnterAtTable& command) {
  const Scene* after = &table.scene;
  for (auto earlier = table.journal.rbegin(); command.seen && earlier != table.journal.rend(); ++earlier) {
    if (earlier->reckoning.number > *command.seen && might_repeat(command.entry, *earlier, *after)) {
      return refuse(Reason::stale_entry, "This came in first: {} Enter yours again only if it is a different one.",
                    earlier->reckoning.headline);
    }
    after = &earlier->undo.scene;
  }
  return {};
}

}  // namespace

Objection check_same_dice(const Scenario& scenario, const Tabletop& table, const CompanionEntry& entry, bool own_dice) {
  if (table.taken_back.empty()) return {};
  const tactics::Roller any_face = [](const std::string& /*label*/, int /*sides*/) { return 1; };
  const auto trial = std::get<tactics::Reckoned>(tactics::reckon(scenario, table, entry, any_face));
  const auto is_wanted = [&](const std::string& label) { return trial.thrown.labels.contains(label); };
  const auto earlier = std::ranges::find_if(
      table.taken_back, [&](const Throw& old) { return std::ranges::any_of(old.labels, is_wanted); });
  if (earlier == table.taken_back.end() || earlier->own_dice == own_dice) return {};
  if (earlier->own_dice)
    return refuse(Reason::bad_dice, "Your own dice were thrown for this before it was taken back. Enter them again.");
  return refuse(
      Reason::bad_dice,
      "The server rolled for this before it was taken back, and those dice stand. Enter it without your own.");
}

Objection check_entry(const Scenario& scenario, const Tabletop& table, const command::EnterAtTable& command) {
  if (command.turn != table.scene.turn)
    return refuse(Reason::stale_entry, "That was written for turn {}, and it is turn {}.", command.turn,
                  table.scene.turn);
  if (auto objection = check_not_overtaken(table, command)) return objection;
  const auto outcome = tactics::reckon(scenario, table, command.entry, command.dice.value_or(std::vector<int>{}));
  if (const auto* refusal = std::get_if<Refusal>(&outcome)) return *refusal;
  if (auto objection = check_same_dice(scenario, table, command.entry, command.dice.has_value())) return objection;
  const auto* unfinished = std::get_if<tactics::Unfinished>(&outcome);
  if (unfinished == nullptr || !command.dice) return {};
  return refuse(Reason::bad_dice, "Another die is wanted. {}: a d{}.", unfinished->purpose, unfinished->sides);
}

std::optional<event::CompanionEntryMade> make_entry(const Scenario& scenario, const Tabletop& table, SeatId seat,
                                                    const command::EnterAtTable& command,
                                                    const std::function<int(const std::string&, int)>& roll) {
  auto [headline, working, change, thrown] = std::get<tactics::Reckoned>(
      command.dice ? tactics::reckon(scenario, table, command.entry, *command.dice)
                   : tactics::reckon(scenario, table, command.entry, tactics::Roller{roll}));
  if (headline.empty()) return {};
  thrown.own_dice = command.dice.has_value();
  return event::CompanionEntryMade{command.battle,
                                   {table.last_entry + 1, table.scene.turn, seat, std::move(headline),
                                    std::move(working), command.dice && !command.dice->empty()},
                                   std::move(change),
                                   thrown.labels.empty() ? std::nullopt : std::optional{std::move(thrown)}};
}

Objection check_take_back(const Tabletop& table, const command::TakeBack& command) {
  if (table.journal.empty()) {
    return refuse(Reason::stale_entry, "There is nothing to take back. The companion goes back {} entries at most.",
                  Tabletop::remembered);
  }
  if (table.journal.back().reckoning.number == command.entry) return {};
  return refuse(Reason::stale_entry, "Entry {} is not the last one, and only the last can be taken back.",
                command.entry);
}

}  // namespace despatch::rules
