#include "core/rules/battles/one_off_battles.hpp"

#include <utility>
#include <vector>

#include "core/rules/battles/companion_entries.hpp"
#include "core/rules/engine/checks.hpp"

namespace despatch::rules {
namespace {

Decision enter_one_off(const Scenario& scenario, const Tabletop& table, SeatId seat, const command::EnterAtTable& enter,
                       const Dice& dice) {
  if (auto objection = check_one_off_battle(enter.battle)) return std::move(*objection);
  if (auto objection = check_entry(scenario, table, enter)) return std::move(*objection);
  std::vector<Event> events;
  auto entered = make_entry(scenario, table, seat, enter, [&](const std::string& label, int sides) {
    const int face = dice.roll(label, sides);
    events.emplace_back(event::Rolled{label, sides, face});
    return face;
  });
  if (entered) events.emplace_back(std::move(*entered));
  return events;
}

Decision take_back_one_off(const Tabletop& table, SeatId seat, const command::TakeBack& back) {
  if (auto objection = check_one_off_battle(back.battle)) return std::move(*objection);
  if (auto objection = check_take_back(table, back)) return std::move(*objection);
  return std::vector<Event>{event::CompanionEntryTakenBack{back.battle, seat}};
}

}  // namespace

Objection check_one_off_battle(BattleId battle) {
  if (battle == one_off::only_battle) return {};
  return refuse(Reason::unknown_id, "There is no battle {}. A one-off game is battle {}.", battle.value,
                one_off::only_battle.value);
}

std::optional<Decision> decide_one_off(const Scenario& scenario, const Tabletop& table, SeatId seat,
                                       const Command& command, const Dice& dice) {
  if (!has(one_off::seats, seat)) return refuse(Reason::not_yours, "Only the two sides make entries.");
  if (const auto* enter = get_if<command::EnterAtTable>(&command))
    return enter_one_off(scenario, table, seat, *enter, dice);
  if (const auto* back = get_if<command::TakeBack>(&command)) return take_back_one_off(table, seat, *back);
  return {};
}

}  // namespace despatch::rules
