#pragma once

#include <map>
#include <string>

#include "tools/simulation/simulation.hpp"

namespace despatch::simulation {

struct Results {
  Totals totals;
  double seconds = 0;
  // The share of the same campaigns that a post wins when its holder plays a cheap strategy.
  std::map<PostId, std::map<Strategy, double>> strategies;
};

std::string json_report(const Results& results);
std::string table_report(const World& world, const Results& results);

}  // namespace despatch::simulation
