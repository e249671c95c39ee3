#pragma once

#include <vector>

#include "core/view/sites.hpp"

namespace despatch::view {

// The kinds of measure that a motion could hold now. The first costs nothing and changes nothing.
std::vector<Offer> offers(const Campaign& campaign, const Sites& sites);

}  // namespace despatch::view
