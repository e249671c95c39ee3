#pragma once

#include "core/rules/engine/turn.hpp"

namespace despatch::rules {

// One roll of a die this large gives a quick battle all its others.
inline constexpr int battle_seed_sides = 10'000'000;

// The plan that a side has sent, or else the good one that a secret lot will give it.
Plan plan_in_silence(const Campaign& campaign, const Battle& battle, Party party, const Dice& dice);

// Fights a battle on the server, and decides it.
void fight_quickly(Turn& turn, BattleId id);

}  // namespace despatch::rules
