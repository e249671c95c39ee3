#pragma once

#include <string>
#include <vector>

#include "core/model/fields.hpp"

namespace despatch {

// What a scenario tells a club that is choosing one. No rule reads it.
struct About {
  std::string summary;
  int months = 0;
  int least_players = 0;
  int most_players = 0;
  std::vector<std::string> figures;  // A line for each army: "Zulus: 200 infantry".
  int battles_a_year = 0;
};
DESPATCH_FIELDS(About, summary, months, least_players, most_players, figures, battles_a_year)

}  // namespace despatch
