#include "protocol/scenario/text.hpp"

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <boost/locale/utf.hpp>
#include <iterator>
#include <numeric>

namespace despatch::scenario {
namespace {

namespace utf = boost::locale::utf;

constexpr utf::code_point replacement_character = 0xFFFD;

utf::code_point from_windows_1252(unsigned char byte) {
  constexpr std::u16string_view from_0x80 = u"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
  return byte >= 0x80 && byte < 0xA0 ? from_0x80[byte - 0x80] : byte;
}

// `stray` reads a unit that begins no valid character.
template <class Units, class Stray>
std::string to_utf8(const Units& units, Stray stray) {
  std::string text;
  for (auto at = units.begin(); at != units.end();) {
    const auto start = at;
    utf::code_point point = utf::utf_traits<typename Units::value_type>::decode(at, units.end());
    if (point == utf::illegal || point == utf::incomplete) {
      point = stray(*start);
      at = std::next(start);
    }
    if (point != 0xFEFF) utf::utf_traits<char>::encode(point, std::back_inserter(text));
  }
  return text;
}

std::string from_utf16(std::string_view bytes, bool big_endian) {
  std::u16string units;
  for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
    const auto high = static_cast<unsigned char>(bytes[big_endian ? at : at + 1]);
    const auto low = static_cast<unsigned char>(bytes[big_endian ? at + 1 : at]);
    units += static_cast<char16_t>((high * 256) + low);
  }
  return to_utf8(units, [](char16_t) { return replacement_character; });
}

// JSON begins with an ASCII character, so in UTF-16 one of its first two bytes is zero.
std::string decoded(std::string_view bytes) {
  if (bytes.size() >= 2 && (bytes.starts_with("\xFE\xFF") || bytes[0] == '\0')) return from_utf16(bytes, true);
  if (bytes.size() >= 2 && (bytes.starts_with("\xFF\xFE") || bytes[1] == '\0')) return from_utf16(bytes, false);
  return to_utf8(bytes, [](char byte) { return from_windows_1252(static_cast<unsigned char>(byte)); });
}

// Letters added, dropped, changed or swapped with the next.
std::size_t slips(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  std::vector<std::size_t> last = row;
  std::vector<std::size_t> before_last = row;
  for (std::size_t i = 1; i <= a.size(); ++i) {
    before_last.swap(last);
    last.swap(row);
    row[0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      row[j] = std::min({last[j] + 1, row[j - 1] + 1, last[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
        row[j] = std::min(row[j], before_last[j - 2] + 1);
    }
  }
  return row.back();
}

}  // namespace

std::string plain_text(std::string_view bytes) {
  std::string text = decoded(bytes);
  boost::algorithm::replace_all(text, "\r\n", "\n");
  std::ranges::replace(text, '\r', '\n');
  return text;
}

std::string folded(std::string_view name) {
  name.remove_prefix(std::min(name.find_first_not_of(' '), name.size()));
  std::string small{name.substr(0, name.find_last_not_of(' ') + 1)};
  for (char& letter : small) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return small;
}

std::string squeezed(std::string_view name) {
  std::string letters = folded(name);
  std::erase_if(letters, [](char letter) { return letter == '_' || letter == '-' || letter == ' '; });
  return letters;
}

std::optional<std::string> nearest(std::string_view given, const std::vector<std::string>& names) {
  constexpr std::size_t longest_compared = 40;
  const std::string wanted = squeezed(given.substr(0, longest_compared));
  std::optional<std::string> best;
  std::size_t fewest = (wanted.size() / 2) + 1;
  for (const std::string& name : names) {
    if (const std::size_t count = slips(wanted, squeezed(name)); count < fewest) {
      fewest = count;
      best = name;
    }
  }
  return best;
}

}  // namespace despatch::scenario
