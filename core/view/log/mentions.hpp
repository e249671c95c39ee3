#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/model/campaign.hpp"

namespace despatch::view {

// Gives the same text for two spellings of one name. Core cannot fold Unicode for itself.
using NameKey = std::string (*)(std::string_view);

// The members whose names follow an "@". The longest name that fits is meant, or a first name that only one has.
std::vector<SeatId> mentioned_in(const Campaign& campaign, std::string_view text, NameKey key);

}  // namespace despatch::view
