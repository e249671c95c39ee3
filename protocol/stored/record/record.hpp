#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/scenario/faults.hpp"
#include "protocol/stored/game_definition.hpp"

// The record of an ended campaign, from which anyone can check its dice.
namespace despatch::record {

inline constexpr int record_format = 1;

// JSON with one event to a line. It holds the seed, so it is only for a campaign that has ended. Talk is left out.
std::string write(const protocol::GameDefinition& definition, const std::vector<std::string>& events);

struct Verdict {
  std::string hash;  // Of the record's seed.
  int rolls = 0;
  int results = 0;           // Events whose dice were compared with the rolls.
  int battles = 0;           // Those that were fought again.
  int battles_on_trust = 0;  // Quick battles that have no replay to fight again from.
  scenario::Faults faults;
};

// `noted_hash` is the one that a player was shown at the start.
Verdict verify(std::string_view bytes, const std::optional<std::string>& noted_hash);

}  // namespace despatch::record
