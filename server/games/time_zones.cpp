#include "server/games/time_zones.hpp"

#include <cctz/civil_time.h>
#include <cctz/time_zone.h>

#include <filesystem>

namespace despatch::games {
namespace {

constexpr cctz::civil_day epoch{1970, 1, 1};

// cctz would open any path that it is given, and remembers every name, so only the database's own names reach it.
bool is_listed(const std::string& name) {
  constexpr std::size_t longest_name = 64;
  constexpr std::string_view letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_+-/";
  if (name.empty() || name.size() > longest_name || name.front() < 'A' || name.front() > 'Z' ||
      name.find_first_not_of(letters) != std::string::npos || name.find("//") != std::string::npos)
    return false;
  std::error_code missing;
  return std::filesystem::is_regular_file("/usr/share/zoneinfo/" + name, missing);
}

// A zone that this machine has lost reads as UTC, so that a campaign goes on.
cctz::time_zone load(const std::string& name) {
  cctz::time_zone zone;
  cctz::load_time_zone(name, &zone);
  return zone;
}

class SystemZones final : public rules::Zones {
 public:
  [[nodiscard]] bool knows(const std::string& name) const override {
    cctz::time_zone zone;
    return name == "UTC" || (is_listed(name) && cctz::load_time_zone(name, &zone));
  }

  [[nodiscard]] rules::Date date_of(const std::string& zone, Instant instant) const override {
    const cctz::time_point<cctz::seconds> moment{cctz::seconds{instant.value}};
    return {cctz::civil_day{cctz::convert(moment, load(zone))} - epoch};
  }

  [[nodiscard]] Instant instant_of(const std::string& zone, rules::Date date, Minutes time) const override {
    const cctz::civil_second local{cctz::civil_minute{epoch + date.value} + time.value};
    return {cctz::convert(local, load(zone)).time_since_epoch().count()};
  }
};

}  // namespace

const rules::Zones& time_zones() {
  static const SystemZones zones;
  return zones;
}

}  // namespace despatch::games
