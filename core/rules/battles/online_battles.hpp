#pragma once

#include <utility>

#include "core/rules/battles/battle_roles.hpp"
#include "core/rules/engine/turn.hpp"

// A campaign's battle, fought online. Once both sides have agreed to that there is no other way to settle it, so
// nobody can see the ground or the dice and then choose again.
namespace despatch::rules {

Objection check(const Campaign& campaign, SeatId seat, const command::FightOnline& fight);
void perform(Turn& turn, SeatId seat, const command::FightOnline& fight);

// That the battle is being fought online, and the seat commands in it.
Objection check_commands_online(const Campaign& campaign, SeatId seat, BattleId id);

template <OnlineCommand Kind>
Objection check(const Campaign& campaign, SeatId seat, const Kind& command) {
  if (auto objection = check_commands_online(campaign, seat, command.battle)) return objection;
  const Battle& battle = by_id(campaign.battles, command.battle);
  return check_online(online_field(campaign, battle), {party_of(campaign, battle, seat).value(), seat}, command);
}

template <OnlineCommand Kind>
void perform(Turn& turn, SeatId seat, const Kind& command) {
  const Battle& battle = by_id(turn->battles, command.battle);
  const OnlineField online = online_field(*turn, battle);
  const Party party = party_of(*turn, battle, seat).value();
  if (auto set = set_headquarters(online, party, amended(online, {party, seat}, command))) turn.emit(std::move(*set));
}

// Fights each round for which both sides are ready, and decides each battle that ends.
void fight_ready_rounds(Turn& turn);
// Fights the present round, whoever is ready.
void call_time_on_round(Turn& turn, BattleId id);
bool has_online_battle(const Campaign& campaign);

}  // namespace despatch::rules
