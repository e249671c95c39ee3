#pragma once

#include "core/rules/engine/turn.hpp"

namespace despatch::rules {

// Makes a result final, and carries it to the map (§11.5).
void decide_battle(Turn& turn, event::BattleDecided decided);

}  // namespace despatch::rules
