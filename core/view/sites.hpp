#pragma once

#include "core/view/view.hpp"

namespace despatch::view {

// Where on the map a measure could build or sail. No motion changes them until it is carried.
struct Sites {
  Choices forts;
  Choices outposts;
  Choices railways;
  Choices ports;
};

Sites sites_of(const Campaign& campaign);

}  // namespace despatch::view
