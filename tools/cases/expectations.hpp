#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "tools/cases/path.hpp"

// Both take a JSON document, and a JSON object whose keys are paths into it.
namespace despatch::cases {

// A sentence for each expectation that the document does not meet.
std::vector<std::string> mismatches(std::string_view document, std::string_view expected, const Outline& outline,
                                    const Ids& ids);

// The document with each value put in its place. Throws if a path leads nowhere.
std::string patched(std::string_view document, std::string_view changes, const Outline& outline, const Ids& ids);

// Each `id` and `seat` that a JSON document gives.
Ids ids_in(std::string_view document);

}  // namespace despatch::cases
