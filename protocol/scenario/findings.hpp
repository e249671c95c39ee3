#pragma once

#include <exception>
#include <set>
#include <string>

#include "protocol/scenario/faults.hpp"

namespace despatch::scenario {

struct Value;

// Reading cannot go on. The findings say why.
class Unreadable : public std::exception {};

// The faults found so far in one file, and where its parts lie.
class Findings {
 public:
  void add(Fault fault);
  [[noreturn]] void give_up(Fault fault);

  // The document in which `object_to` finds the line of a path. It must outlive every such call.
  void locate_in(const Value& root) { root_ = &root; }
  // Reports a value that had to be replaced by a dummy, of which nothing more should then be said.
  void replace(Fault fault);
  // Reports at a path, unless the complaint may be about a dummy.
  void object_to(const std::string& path, std::string problem);

  [[nodiscard]] bool has_dummy_in(const std::string& part) const;
  [[nodiscard]] const Faults& faults() const { return faults_; }

 private:
  Faults faults_;
  const Value* root_ = nullptr;
  std::set<std::string> dummies_;
};

}  // namespace despatch::scenario
