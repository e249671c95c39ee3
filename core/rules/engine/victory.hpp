#pragma once

#include <optional>

#include "core/rules/engine/turn.hpp"

// §15.
namespace despatch::rules {

Month last_month(const Campaign& campaign);
// Ending A or C, if the month just played brings one.
std::optional<Ending> ending_reached(const Campaign& campaign);
void score_campaign(Turn& turn, Ending ending);

// An early end counts as the term served, and this tells the two apart.
bool is_ended_by_vote(const Campaign& campaign, Ending ending);

}  // namespace despatch::rules
