#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace despatch::scenario {

// Valid UTF-8 without a NUL, which no text file holds.
bool is_utf8_text(std::string_view bytes);

// In small letters, without spaces at its ends.
std::string folded(std::string_view name);
// The same for names that differ only in case and in how their words are joined.
std::string squeezed(std::string_view name);

// The name that `given` is most likely a slip for, if any is close.
std::optional<std::string> nearest(std::string_view given, const std::vector<std::string>& names);

}  // namespace despatch::scenario
