#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// The files of core/scenarios. Each goes by its file's name, without ".json".
namespace despatch::scenario {

inline constexpr std::string_view standard_id = "sun_never_sets";

// The standard one comes first.
std::vector<std::string> built_in_ids();
std::optional<std::string_view> built_in_text(std::string_view id);

}  // namespace despatch::scenario
