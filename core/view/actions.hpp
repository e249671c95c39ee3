#pragma once

#include <vector>

#include "core/model/dice.hpp"
#include "core/view/common_facts.hpp"
#include "core/view/view.hpp"

namespace despatch::view {

// What a seat may do now. Each suggestion has passed the same check that the command itself will meet.
std::vector<Action> actions(const Campaign& campaign, SeatId viewer, const Dice& dice);
std::vector<Action> actions(CommonFacts& common, SeatId viewer, const Dice& dice);

// The same in two parts. The second, such as naming a general or going away, is not changed by a window's routine.
std::vector<Action> passing_actions(CommonFacts& common, SeatId viewer, const Dice& dice);
std::vector<Action> lasting_actions(CommonFacts& common, SeatId viewer);

}  // namespace despatch::view
