#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "core/model/dice.hpp"

namespace despatch::cases {

// Faces by label. A label without its month, "politics/x" for "1875-11/politics/x", serves in every month.
using Script = std::map<std::string, int>;

// Dice that show what a script says, and otherwise 1.
class ScriptedDice final : public Dice {
 public:
  explicit ScriptedDice(Script script) : script_(std::move(script)) {}

  // Throws if the scripted face is not on the die.
  [[nodiscard]] int roll(const std::string& label, int sides) const override;
  // The lines of the script that none of these rolls used.
  [[nodiscard]] std::vector<std::string> unused(const std::set<std::string>& rolled) const;

 private:
  [[nodiscard]] Script::const_iterator line_for(const std::string& label) const;

  Script script_;
};

}  // namespace despatch::cases
