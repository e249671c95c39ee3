#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/model/campaign.hpp"

// What cards wait for, and objectives ask for.
namespace despatch::rules {

enum class MonthsEdge : std::uint8_t { opening, end };

bool are_met(const Campaign& campaign, const std::vector<Condition>& conditions, MonthsEdge edge);

// A clause: "Sudan is in arms and natives hold Khartoum (Sudan 8)".
std::string wording(const World& world, const std::vector<Condition>& conditions);

// "the Empire", or "the Dervishes".
std::string party_name(const World& world, AreaId area, Party party);

}  // namespace despatch::rules
