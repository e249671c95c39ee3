#pragma once

#include <functional>
#include <random>
#include <string>
#include <vector>

#include "protocol/scenario/syntax.hpp"

namespace despatch::test {

// Changes a scenario file as its author might, and keeps each change that the check lets pass. A place is a path
// without its indexes, such as "sides[].reinforcement".
class ScenarioMutator {
 public:
  ScenarioMutator(std::string_view file, int seed);

  [[nodiscard]] std::vector<std::string> places();
  // Both say whether the change was kept.
  bool omit(const std::string& place);
  bool mutate(const std::string& place);

  [[nodiscard]] std::string file() const { return to_json(root_); }
  [[nodiscard]] const std::string& changes() const { return changes_; }

 private:
  using Value = scenario::Value;
  using Change = std::function<void(Value&)>;

  std::size_t below(std::size_t count) { return random_() % count; }
  std::vector<Value*> values_at(const std::string& place);
  bool try_change(const std::string& place, const std::string& what, bool everywhere, const Change& change);
  std::string extreme_number(const std::string& place);
  std::string similar_text(const std::string& place, const std::string& text);

  Value root_;
  std::mt19937 random_;
  std::string changes_;
};

}  // namespace despatch::test
