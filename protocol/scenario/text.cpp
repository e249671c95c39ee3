#include "protocol/scenario/text.hpp"

#include <algorithm>
#include <boost/locale/encoding_utf.hpp>
#include <memory>
#include <numeric>

namespace despatch::scenario {
namespace {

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

bool is_utf8_text(std::string_view bytes) try {
  namespace conv = boost::locale::conv;
  const std::string text = conv::utf_to_utf<char>(std::string{bytes}, conv::stop);
  return text.find('\0') == std::string::npos;
} catch (const boost::locale::conv::conversion_error&) {
  return false;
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
