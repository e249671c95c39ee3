#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/model/dice.hpp"
#include "core/view/common_facts.hpp"
#include "core/view/view.hpp"

namespace despatch::view {

// What a seat may do now. Each suggestion has passed the same check that the command itself will meet.
std::vector<Action> actions(const Campaign& campaign, SeatId viewer, const Dice& dice);
std::vector<Action> actions(CommonFacts& common, SeatId viewer, const Dice& dice);

// The same list in its parts.
enum class ActionGroup : std::uint8_t { window, any_time, calling_time, club };
inline constexpr std::array action_groups{ActionGroup::window, ActionGroup::any_time, ActionGroup::calling_time,
                                          ActionGroup::club};
std::vector<Action> actions_in(ActionGroup group, CommonFacts& common, SeatId viewer, const Dice& dice);

// Such actions, as naming a general or going away, are not changed by a window's routine.
constexpr bool is_lasting(ActionGroup group) { return group == ActionGroup::any_time || group == ActionGroup::club; }

}  // namespace despatch::view
