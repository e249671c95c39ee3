#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/model/one_off.hpp"
#include "core/model/one_off_forces.hpp"
#include "core/rules/battles/online_rounds.hpp"
#include "core/rules/engine/decide.hpp"

// A one-off battle that is fought online. It keeps no clock, and a bot's side is simply left to its officers.
namespace despatch::rules {

// With the guns that §11.2 allows them. The peoples and arms must be the scenario's.
field::Array array_of(const Scenario& scenario, Party party, std::span<const OneOffTroops> troops);

// A small column that is attacked in the open by a bot's warriors.
OneOffForces first_battle(const Scenario& scenario);

// The battle's first events.
Decision found_online_one_off(const Scenario& scenario, const OneOffForces& forces, const Dice& dice);

// Against a bot, both seats are the person's.
Commander commander_in_one_off(SeatId seat, std::optional<Party> bot);
OnlineField one_off_field(const Scenario& scenario, const OnlineBattle& battle, std::optional<Party> bot);

// That the id is the one battle's, and that it is not over.
Objection check_one_off_goes_on(const OnlineBattle& battle, BattleId id);
// Empty if the command is not one of an online battle's.
std::optional<Decision> decide_online_one_off(const OnlineField& online, Commander sender, const Command& command,
                                              const Dice& dice);

}  // namespace despatch::rules
