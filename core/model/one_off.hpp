#pragma once

#include <array>

#include "core/model/events.hpp"

// A battle that belongs to no campaign: a game in the companion, or one that is fought online.
namespace despatch::one_off {

inline constexpr std::array seats{SeatId{"imperial"}, SeatId{"native"}};
inline constexpr BattleId only_battle{1};

struct State {
  Tabletop table{.one_off = true};
  std::optional<OnlineBattle> online;  // The table is then unused.
};
DESPATCH_FIELDS(State, table, online)

// Throws if the event is a campaign's.
void evolve(State& state, const Event& event);

}  // namespace despatch::one_off
