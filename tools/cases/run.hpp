#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace despatch::cases {

struct Verdict {
  std::string title;
  std::vector<std::string> faults;  // None if the case holds.
};

// Plays each case of a file (docs/developer/rule-cases.md). Throws if the file as a whole cannot be read.
std::vector<Verdict> run_cases(std::string_view text);

}  // namespace despatch::cases
