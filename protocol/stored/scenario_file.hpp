#pragma once

#include <cstddef>
#include <string_view>
#include <variant>

#include "core/model/scenario.hpp"
#include "protocol/scenario/faults.hpp"

namespace despatch::scenario {

inline constexpr std::size_t most_file_bytes = std::size_t{1} << 20U;

// Reads a scenario as a person may have saved it. The answer is either one that the rules can play, or every fault
// in the order of the file.
std::variant<Scenario, Faults> load(std::string_view bytes);

}  // namespace despatch::scenario
