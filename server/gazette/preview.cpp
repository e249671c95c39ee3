#include <fmt/format.h>
#include <unicode/locid.h>
#include <unicode/unistr.h>

#include "server/gazette/picture.hpp"
#include "server/gazette/site.hpp"

namespace despatch::gazette {

std::string preview_of(const Site& site, const Issue& issue) {
  const auto in_capitals = [](const std::string& text) {
    std::string capitals;
    return icu::UnicodeString::fromUTF8(text).toUpper(icu::Locale::getUK()).toUTF8String(capitals);
  };
  const view::Calendar& calendar = issue.view.calendar;
  const std::vector<std::string> headlines = headlines_of(issue);
  Picture picture{1200, 630};
  picture.write("The Imperial Gazette", 92, {Typeface::blackletter, 116});
  picture.rule(168, 5);
  picture.rule(177, 2);
  picture.write(fmt::format("No. {}  ·  {}  ·  {}", calendar.month - calendar.first_month + 1, site.printing.campaign,
                            calendar.month_name),
                208, {Typeface::bold, 32});
  picture.rule(236, 2);
  picture.write(in_capitals(headlines.front()), 362, {Typeface::bold, 80, 2});
  picture.write(fmt::format("{}", fmt::join(headlines.begin() + 1, headlines.end(), " — ")), 520,
                {Typeface::italic, 38, 2});
  picture.rule(584, 2);
  picture.rule(590, 5);
  return picture.png();
}

}  // namespace despatch::gazette
