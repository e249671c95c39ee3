#pragma once

#include <map>
#include <string>
#include <vector>

#include "protocol/scenario/findings.hpp"

namespace despatch::scenario {

// Stands for an id that could not be made out. No file may define it.
inline constexpr const char* dummy_id = "_";

// `; did you mean "rough"?`, or a short list of the names, or nothing.
std::string advice(const std::string& given, const std::vector<std::string>& names);

// The ids that a file defines, by what they name ("box"), and the places that use them.
class Names {
 public:
  explicit Names(Findings& findings) : findings_(&findings) {}

  // Both fold `id` in place. A used one must stay where it is until `resolve`.
  void define(const std::string& unit, std::string& id, int line, const std::string& path);
  void use(const std::string& unit, std::string& id, int line, const std::string& path);
  // Reports each unknown id, and puts the nearest in its place so that one slip makes one fault.
  void resolve();

 private:
  struct Use {
    std::string unit;
    std::string* id;
    int line;
    std::string path;
  };

  Findings* findings_;
  std::map<std::string, std::map<std::string, int>> lines_;
  std::vector<Use> uses_;
};

}  // namespace despatch::scenario
