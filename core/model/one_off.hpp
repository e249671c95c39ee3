#pragma once

#include <array>

#include "core/model/events.hpp"

// A game in the companion that belongs to no campaign. Its whole state is its tabletop.
namespace despatch::one_off {

inline constexpr std::array seats{SeatId{"imperial"}, SeatId{"native"}};
inline constexpr BattleId only_battle{1};

// Throws if the event is a campaign's.
void evolve(Tabletop& table, const Event& event);

}  // namespace despatch::one_off
