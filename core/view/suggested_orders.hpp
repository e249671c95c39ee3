#pragma once

#include <vector>

#include "core/model/campaign.hpp"
#include "core/model/dice.hpp"

namespace despatch::view {

// A sheet that deploys the new men and marches a force. Secret dice pick the places, so knowing the program tells
// nothing, and it differs from the present sheet wherever it can.
std::vector<NativeOrder> suggested_orders(const Campaign& campaign, AreaId area, const Dice& dice);

}  // namespace despatch::view
