#pragma once

#include <string>

#include "tools/simulation/simulation.hpp"

namespace despatch::simulation {

struct Results {
  Totals totals;
  double seconds = 0;
  StrategyWins strategies;
};

std::string json_report(const Results& results);
std::string table_report(const World& world, const Results& results);

}  // namespace despatch::simulation
