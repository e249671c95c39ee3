#pragma once

#include <string>

#include "tools/simulation/simulation.hpp"

namespace despatch::simulation {

std::string json_report(const Totals& totals, double seconds);
std::string table_report(const World& world, const Totals& totals, double seconds);

}  // namespace despatch::simulation
