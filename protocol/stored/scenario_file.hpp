#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <variant>

#include "core/model/scenario.hpp"
#include "protocol/scenario/faults.hpp"

namespace despatch::scenario {

inline constexpr std::size_t most_file_bytes = std::size_t{1} << 20U;

struct Reading {
  std::optional<Scenario> scenario;  // With a guess in place of each faulty value. Absent if reading had to stop.
  Faults faults;                     // In the order of the file.
};

// Reads a scenario as a person may have saved it.
Reading read(std::string_view bytes);
// The same, giving either one that the rules can play or every fault.
std::variant<Scenario, Faults> load(std::string_view bytes);

}  // namespace despatch::scenario
