#include "server/auth/names.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/locale/encoding_utf.hpp>
#include <clocale>
#include <cwctype>

#include "server/net/http_error.hpp"

namespace despatch::auth {
namespace {

std::u32string characters_of(std::string_view utf8) {
  return boost::locale::conv::utf_to_utf<char32_t>(utf8.data(), utf8.data() + utf8.size());
}

std::string utf8_of(const std::u32string& characters) { return boost::locale::conv::utf_to_utf<char>(characters); }

std::u32string trimmed(std::string_view utf8) {
  constexpr std::u32string_view spaces = U" \u00a0\u2002\u2003\u2009\u200b\u3000\ufeff";
  std::u32string characters = characters_of(utf8);
  characters.erase(characters.find_last_not_of(spaces) + 1);
  return characters.erase(0, characters.find_first_not_of(spaces));
}

// With the line separators, and the marks that turn the text around a name back to front.
bool is_control(char32_t c) {
  return c < 0x20 || (c >= 0x7f && c <= 0x9f) || (c >= 0x2028 && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069);
}

// Not left to PostgreSQL, whose `lower` knows only ASCII in a database with the C locale.
char32_t folded(char32_t character) {
  static const locale_t unicode = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
  if (unicode == nullptr) return std::towlower(character);
  return towlower_l(towupper_l(character, unicode), unicode);
}

}  // namespace

std::string checked_name(std::string_view name, std::size_t most_characters) {
  const std::u32string characters = trimmed(name);
  if (characters.empty() || characters.size() > most_characters || std::ranges::any_of(characters, is_control)) {
    throw net::HttpError{net::Status::bad_request, "bad_name",
                         fmt::format("A name has 1 to {} characters, and no control characters.", most_characters)};
  }
  return utf8_of(characters);
}

std::string name_key(std::string_view name) {
  std::u32string characters = trimmed(name);
  std::ranges::transform(characters, characters.begin(), folded);
  return utf8_of(characters);
}

std::size_t count_characters(std::string_view utf8) { return characters_of(utf8).size(); }

}  // namespace despatch::auth
