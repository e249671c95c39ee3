#pragma once

#include <cstddef>
#include <string>
#include <vector>

namespace despatch::scenario {

// Something wrong in a file.
struct Fault {
  int line = 0;      // From 1.
  std::string path;  // "areas[2].capital". Empty where the fault is in the syntax or the whole file.
  std::string problem;
};
using Faults = std::vector<Fault>;

// A file with more than this is not read to its end.
inline constexpr std::size_t most_faults = 500;

// "line 12, areas[2].capital: there is no box ..."
std::string describe(const Fault& fault);

}  // namespace despatch::scenario
