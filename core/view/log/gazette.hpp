#pragma once

#include <string>

#include "core/model/events.hpp"

namespace despatch::view {

// The public news of a month that is just ending, a line for each item. It reads only what a spectator sees.
std::string gazette(const Campaign& campaign, const event::CampaignEnded* end);

}  // namespace despatch::view
