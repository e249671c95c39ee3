#pragma once

#include <exception>
#include <map>
#include <set>
#include <string>

#include "protocol/scenario/faults.hpp"

namespace despatch::scenario {

// Reading cannot go on. The findings say why.
class Unreadable : public std::exception {};

// The faults found so far in one file, and where its parts lie.
class Findings {
 public:
  void add(Fault fault);
  [[noreturn]] void give_up(Fault fault);

  void locate(const std::string& path, int line) { lines_[path] = line; }
  // Reports a value that had to be replaced by a dummy, of which nothing more should then be said.
  void replace(Fault fault);
  // Reports at a path that has been located, unless the complaint may be about a dummy.
  void object_to(const std::string& path, std::string problem);

  [[nodiscard]] const Faults& faults() const { return faults_; }

 private:
  Faults faults_;
  std::map<std::string, int> lines_;
  std::set<std::string> dummies_;
};

}  // namespace despatch::scenario
