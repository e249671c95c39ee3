#pragma once

#include <optional>

#include "core/rules/engine/turn.hpp"

// §15.
namespace despatch::rules {

Month last_month(const Campaign& campaign);
// Ending A or C, if the month just played brings one. A vote to end makes it the last of the term.
std::optional<Ending> ending_reached(const Campaign& campaign);
void score_campaign(Turn& turn, Ending ending);

}  // namespace despatch::rules
