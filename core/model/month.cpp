#include "core/model/month.hpp"

#include <fmt/core.h>

#include <array>

namespace despatch {

std::optional<Month> Month::parse(std::string_view text) {
  constexpr std::string_view shape = "0000-00";
  if (text.size() != shape.size()) return std::nullopt;
  for (std::size_t at = 0; at < shape.size(); ++at) {
    const bool fits = shape[at] == '-' ? text[at] == '-' : text[at] >= '0' && text[at] <= '9';
    if (!fits) return std::nullopt;
  }
  const int number = std::stoi(std::string{text.substr(5)});
  if (number < 1 || number > months_in_year) return std::nullopt;
  return Month{std::stoi(std::string{text.substr(0, 4)}), number};
}

std::string Month::text() const { return fmt::format("{:04}-{:02}", year(), number()); }

std::string Month::name() const {
  constexpr std::array names{"January", "February", "March",     "April",   "May",      "June",
                             "July",    "August",   "September", "October", "November", "December"};
  return fmt::format("{} {}", names.at(static_cast<std::size_t>(number() - 1)), year());
}

}  // namespace despatch
