#pragma once

#include "core/rules/engine/turn.hpp"

// The card that bids the Empire take one port.
namespace despatch::rules {

void befall(Turn& turn, const effect::Expedition& expedition);

// Troops that stand at the port assault it, unless they have another battle there. They meet the card's
// garrison, or the army of a war if that holds the city.
void assault_port(Turn& turn);
void finish_assault(Turn& turn, const Engagement& engagement, const BattleResult& result);

// After the month's battles: the port is taken, or the forfeit is paid if this month was the last.
void review_siege(Turn& turn);

}  // namespace despatch::rules
