#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/model/scenario.hpp"
#include "core/tactics/battle/quick_battle.hpp"

// One match, fought many times.
namespace despatch::simulation {

// From entries such as "british:infantry:120", with guns by §11.2. Throws a sentence at one that it cannot read.
tactics::Array array_of(const Scenario& scenario, Party party, const std::vector<std::string>& entries);

struct Trial {
  tactics::Match match;
  Plan imperial;
  std::vector<Plan> native;  // Taken in turn.
  std::uint64_t seed = 0;
  std::optional<Party> skilled;  // It takes its staff's orders in each round of a battle by post.
};

// The first run is 0.
tactics::Verdict run_of(const Tactics& tables, const Trial& trial, int run, tactics::Telling telling);

struct Odds {
  int runs = 0;
  int imperial_wins = 0;
  int native_wins = 0;
  int draws = 0;
  std::int64_t turns = 0;  // These three are sums over the runs.
  std::int64_t imperial_casualties = 0;
  std::int64_t native_casualties = 0;
};

Odds odds_of(const Tactics& tables, const Trial& trial, int runs);

// `story` may be empty.
std::string json_report(const Trial& trial, const Odds& odds, double seconds, const std::vector<std::string>& story);
std::string text_report(const Odds& odds, const std::vector<std::string>& story);

}  // namespace despatch::simulation
