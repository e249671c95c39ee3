#pragma once

#include <optional>

#include "core/model/one_off.hpp"
#include "core/rules/engine/decide.hpp"

// The commands of a one-off game, in which either side may enter anything.
namespace despatch::rules {

Objection check_one_off_battle(BattleId battle);

// Empty if the command is one that only a campaign takes.
std::optional<Decision> decide_one_off(const Scenario& scenario, const Tabletop& table, SeatId seat,
                                       const Command& command, const Dice& dice);

}  // namespace despatch::rules
