#include "core/text/phrases.hpp"

#include <fmt/format.h>

namespace despatch::words {

std::string counted(int count, std::string_view noun, std::string_view plural) {
  if (count != 1 && !plural.empty()) return fmt::format("{} {}", count, plural);
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string with_article(std::string_view noun) {
  return fmt::format("{} {}", noun.find_first_of("AEIOUaeiou") == 0 ? "an" : "a", noun);
}

std::string listed(const std::vector<std::string>& items, std::string_view last_joint) {
  std::string text;
  for (std::size_t at = 0; at < items.size(); ++at) {
    if (at > 0) text += at + 1 == items.size() ? fmt::format(" {} ", last_joint) : ", ";
    text += items[at];
  }
  return text;
}

}  // namespace despatch::words
