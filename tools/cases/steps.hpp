#pragma once

#include <string>
#include <vector>

#include "protocol/codec/node.hpp"
#include "tools/cases/scripted_campaign.hpp"

namespace despatch::cases {

// Does what one step of a case says. Throws if it cannot be done, or if it is refused or accepted against the step's
// word.
void take_step(ScriptedCampaign& scripted, const codec::Node& step);

// A sentence for each expectation that the game, the latest events, a view, a log or an answer does not meet.
std::vector<std::string> unmet(const ScriptedCampaign& scripted, const codec::Node& expected);

}  // namespace despatch::cases
