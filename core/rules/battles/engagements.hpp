#pragma once

#include <vector>

#include "core/model/campaign.hpp"

// Who and what is on the field (§11.1 to §11.3).
namespace despatch::rules {

// Its own guns by §11.2, and those that it has captured.
int native_guns(const Campaign& campaign, AreaId area, const std::vector<Force>& forces);

// These forces, which share a box, against all the Imperial troops there.
Engagement engagement(const Campaign& campaign, AreaId area, const std::vector<Force>& forces, Party attacker);

bool has_battle(const Campaign& campaign, BoxId box);

}  // namespace despatch::rules
