#pragma once

#include <string_view>

#include "core/rules/engine/turn.hpp"
#include "core/tactics/battle/engine.hpp"

namespace despatch::rules {

// The plan that a side has sent, or else the good one that a secret lot will give it.
Plan plan_in_silence(const Campaign& campaign, const Battle& battle, Party party, const Dice& dice);

// The same for both sides, with the lots on record.
tactics::Plans draw_plans(Turn& turn, const Battle& battle, const field::Match& match);

// Makes the engine's verdict the battle's result. `how` follows "It was fought".
void decide_by_engine(Turn& turn, BattleId id, tactics::Verdict verdict, std::string_view how);

// Fights a battle on the server, and decides it.
void fight_quickly(Turn& turn, BattleId id);

}  // namespace despatch::rules
