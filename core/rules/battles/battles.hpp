#pragma once

#include <optional>
#include <set>

#include "core/model/refusal.hpp"
#include "core/rules/battles/battle_roles.hpp"
#include "core/rules/engine/turn.hpp"

// Phase H: what every way of coming to a result shares, and the plans by which two sides agree to fight quickly.
namespace despatch::rules {

Objection check_undecided(const Campaign& campaign, BattleId id);
// That the battle is undecided, and the seat commands in it.
Objection check_commands(const Campaign& campaign, SeatId seat, BattleId id);

Objection check_not_online(const Battle& battle);
// That the battle may still be fought quickly or online.
Objection check_open_to_the_server(const Battle& battle);
// Forgets any offer to fight online.
void drop_offer(Turn& turn, BattleId id);
// Only the Imperial side's choice counts (§11.5).
void choose_merging(Turn& turn, SeatId seat, BattleId id, std::optional<bool> merge);

// A plan that was sent before the figures came out is no agreement to throw their game away.
void set_plans_aside(Turn& turn, BattleId id, std::set<Party> parties);

Objection check(const Campaign& campaign, SeatId seat, const command::QuickBattle& quick);
void perform(Turn& turn, SeatId seat, const command::QuickBattle& quick);

}  // namespace despatch::rules
