#include "tools/cases/scripted_dice.hpp"

#include <fmt/core.h>

#include <stdexcept>

namespace despatch::cases {

Script::const_iterator ScriptedDice::line_for(const std::string& label) const {
  const auto dated = script_.find(label);
  return dated != script_.end() ? dated : script_.find(label.substr(label.find('/') + 1));
}

int ScriptedDice::roll(const std::string& label, int sides) const {
  const auto line = line_for(label);
  if (line == script_.end()) return 1;
  if (line->second >= 1 && line->second <= sides) return line->second;
  throw std::runtime_error(fmt::format("The die \"{}\" has {} sides, and cannot show {}.", label, sides, line->second));
}

std::vector<std::string> ScriptedDice::unused(const std::set<std::string>& rolled) const {
  Script left = script_;
  for (const std::string& label : rolled) {
    if (const auto line = line_for(label); line != script_.end()) left.erase(line->first);
  }
  std::vector<std::string> labels;
  for (const auto& [label, face] : left) labels.push_back(label);
  return labels;
}

}  // namespace despatch::cases
