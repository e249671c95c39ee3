#include "tools/cases/times.hpp"

#include <cctz/time_zone.h>

#include <map>
#include <sstream>
#include <stdexcept>

namespace despatch::cases {
namespace {

constexpr const char* pattern = "%Y-%m-%d %H:%M";

}  // namespace

Instant read_time(const std::string& text) {
  cctz::time_point<cctz::seconds> time;
  if (!cctz::parse(pattern, text, cctz::utc_time_zone(), &time) || time.time_since_epoch().count() < 0)
    throw std::runtime_error("Write a time in UTC, such as 2027-03-27 12:00.");
  return {time.time_since_epoch().count()};
}

Instant read_time(const std::string& text, Instant now) {
  if (text.find('-') != std::string::npos) return read_time(text);
  const std::map<std::string, Minutes> units{{"d", hours(24)}, {"h", hours(1)}, {"m", Minutes{1}}};
  std::istringstream words{text};
  while (!words.eof()) {
    short count = 0;
    std::string unit;
    if (!(words >> count >> unit) || !units.contains(unit))
      throw std::runtime_error("Write a length of time such as 2d 3h 15m.");
    now = later(now, seconds_in(units.at(unit) * count));
  }
  return now;
}

std::string write_time(Instant time) {
  return cctz::format(pattern, cctz::time_point<cctz::seconds>{cctz::seconds{time.value}}, cctz::utc_time_zone());
}

}  // namespace despatch::cases
