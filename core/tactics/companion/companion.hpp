#pragma once

#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "core/model/companion_entries.hpp"
#include "core/model/refusal.hpp"
#include "core/model/scenario.hpp"

// The table companion: it does the sums of a game with figures, and keeps its rosters.
namespace despatch::tactics {

// A die's face, or nothing if there are no more dice. The label names the turn, the piece and the purpose, so that an
// entry taken back and made again meets the same dice.
using Roller = std::function<std::optional<int>(const std::string& label, int sides)>;

// An entry that says nothing new has no headline.
struct Reckoned {
  std::string headline;
  std::vector<std::string> working;
  Change change;
  Throw thrown;
};

// An entry that has run out of dice.
struct Unfinished {
  int sides = 0;
  std::string purpose;
  std::vector<std::string> working;
};

// Whatever is refused for what it says is refused before the first die.
std::variant<Reckoned, Unfinished, Refusal> reckon(const Scenario& scenario, const Tabletop& table,
                                                   const CompanionEntry& entry, const Roller& roller);

// The same with the players' own dice, of which none may be left over.
std::variant<Reckoned, Unfinished, Refusal> reckon(const Scenario& scenario, const Tabletop& table,
                                                   const CompanionEntry& entry, const std::vector<int>& dice);

}  // namespace despatch::tactics
