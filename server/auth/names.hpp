#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace despatch::auth {

inline constexpr std::size_t max_member_name = 40;
inline constexpr std::size_t max_campaign_name = 80;

// The name without spaces at its ends. Throws an HttpError if it is empty or too long, or has control characters.
std::string checked_name(std::string_view name, std::size_t most_characters);

// The same for names that differ only in case, or in spaces at their ends.
std::string name_key(std::string_view name);

std::size_t count_characters(std::string_view utf8);

}  // namespace despatch::auth
