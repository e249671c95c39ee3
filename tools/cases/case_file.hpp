#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace despatch::cases {

struct Case {
  std::string title;  // With its §, and the row of examples that it was made from.
  std::string json;   // Its position, dice, steps and expectations.
};

// The cases of a file, one for each row of examples, each with what the file gives to all. Throws if it is malformed.
std::vector<Case> read_cases(std::string_view text);

}  // namespace despatch::cases
