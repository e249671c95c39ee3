#pragma once

#include "core/rules/engine/turn.hpp"

// The card that bids the Empire take one port.
namespace despatch::rules {

void befall(Turn& turn, const effect::Expedition& expedition);

// Troops that stand at the port assault it, unless they have another battle there.
void assault_port(Turn& turn);
void finish_assault(Turn& turn, const Engagement& engagement, const BattleResult& result);

// Pays the forfeit if this month was the last.
void review_siege(Turn& turn);

}  // namespace despatch::rules
