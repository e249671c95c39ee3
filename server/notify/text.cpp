#include "server/notify/text.hpp"

#include <unicode/utf8.h>
#include <algorithm>
#include <boost/algorithm/string/replace.hpp>

#include "protocol/stored/base64.hpp"
#include "server/games/time_zones.hpp"

namespace despatch::notify {

std::string without_controls(std::string_view text) {
  std::string clean{text};
  const auto is_control = [](unsigned char byte) {
    return (byte < ' ' && byte != '\n' && byte != '\t') || byte == 0x7f;
  };
  std::ranges::replace_if(clean, is_control, ' ');
  return clean;
}

std::string backslashed(std::string_view text, std::string_view marks) {
  std::string out;
  for (const char letter : text) {
    if (marks.find(letter) != std::string_view::npos) out += '\\';
    out += letter;
  }
  return out;
}

std::vector<std::string_view> pieces_of(std::string_view text, std::size_t most_bytes) {
  std::vector<std::string_view> pieces;
  while (!text.empty()) {
    std::size_t size = std::min(most_bytes, text.size());
    while (size > 1 && size < text.size() && U8_IS_TRAIL(text[size])) --size;
    pieces.push_back(text.substr(0, size));
    text.remove_prefix(size);
  }
  return pieces;
}

std::string base64(std::string_view bytes) { return protocol::to_base64(bytes); }

std::string base64url(std::string_view bytes) {
  return protocol::to_base64(bytes, sodium_base64_VARIANT_URLSAFE_NO_PADDING);
}

std::string from_base64url(std::string_view text) {
  return protocol::from_base64(text, sodium_base64_VARIANT_URLSAFE_NO_PADDING, "=").value_or("");
}

std::string header_value(std::string_view text, std::string_view gap) {
  // Either way a line stays within 76 characters, with "Subject: " before it.
  constexpr std::size_t most_plain_bytes = 67;
  constexpr std::size_t most_bytes_a_word = 39;
  const bool is_plain = text.size() <= most_plain_bytes && text.find("=?") == std::string_view::npos &&
                        std::ranges::all_of(text, [](char letter) { return letter >= ' ' && letter < 0x7f; });
  if (is_plain) return std::string{text};
  const std::string line = boost::replace_all_copy(without_controls(text), "\n", " ");
  std::string words;
  for (const std::string_view piece : pieces_of(line, most_bytes_a_word))
    words.append(words.empty() ? "" : gap).append("=?UTF-8?B?").append(base64(piece)).append("?=");
  return words;
}

std::string written_time(const std::string& format, std::int64_t time, const std::string& zone) {
  return games::time_in_zone(format, time, zone);
}

}  // namespace despatch::notify
