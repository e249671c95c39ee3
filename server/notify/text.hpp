#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

// Users' words, made safe for other people's formats. All text is UTF-8.
namespace despatch::notify {

// Control characters become spaces, but for tabs and line feeds.
std::string without_controls(std::string_view text);
// Each of `marks` gets a backslash before it.
std::string backslashed(std::string_view text, std::string_view marks);

// Pieces of at most that many bytes, which split no character.
std::vector<std::string_view> pieces_of(std::string_view text, std::size_t most_bytes);
std::string base64(std::string_view bytes);
std::string base64url(std::string_view bytes);
// Empty if it is not base64url. Padding is allowed.
std::string from_base64url(std::string_view text);
// A header's value as RFC 2047 has it, with `gap` between its encoded words.
std::string header_value(std::string_view text, std::string_view gap);

// `format` is strftime's.
std::string written_time(const std::string& format, std::int64_t time, const std::string& zone = "UTC");

}  // namespace despatch::notify
