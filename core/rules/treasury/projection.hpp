#pragma once

#include <vector>

#include "core/model/campaign.hpp"

// What follows if the House votes nothing more and no die changes anything. It uses public facts alone: officers' own
// orders and the natives' moves are left out.
namespace despatch::rules {

struct Projection {
  std::vector<ExpenseSheet> sheets;  // From this month to December, or to the campaign's last month if that is sooner.
  Campaign settled;                  // Once every march has arrived.
};

// With the marches and works that have been carried done, as far as this month takes them.
Campaign at_the_months_end(const Campaign& campaign);

// As things stand, or once a motion of these measures is carried. They must have passed their check.
Projection project(const Campaign& campaign, const std::vector<Measure>& measures = {});

}  // namespace despatch::rules
