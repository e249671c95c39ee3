#include "server/games/time_zones.hpp"

#include <cctz/civil_time.h>
#include <cctz/time_zone.h>
#include <unicode/timezone.h>

#include <cstdlib>
#include <filesystem>
#include <map>
#include <optional>
#include <stdexcept>
#include <vector>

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
  const char* const folder = std::getenv("TZDIR");  // Where cctz will look.
  std::error_code missing;
  return std::filesystem::is_regular_file(
      std::filesystem::path{folder != nullptr && *folder != '\0' ? folder : "/usr/share/zoneinfo"} / name, missing);
}

// The name itself, and then the others that ICU has for the same zone.
std::vector<std::string> spellings_of(const std::string& name) {
  // ICU has these from Java, and would take BST for Bangladesh.
  constexpr std::string_view misleading =
      "ACT AET AGT ART AST BET BST CAT CNT CST CTT EAT ECT IET IST JST MIT NET NST PLT PNT PRT PST SST VST";
  std::vector<std::string> spellings{name};
  if (misleading.find(name) != std::string_view::npos) return spellings;
  const icu::UnicodeString id = icu::UnicodeString::fromUTF8(name);
  for (int index = 0; index < icu::TimeZone::countEquivalentIDs(id); ++index)
    icu::TimeZone::getEquivalentID(id, index).toUTF8String(spellings.emplace_back());
  return spellings;
}

// Only what is found is remembered, so made-up names take no memory.
std::optional<cctz::time_zone> find_zone(const std::string& name) {
  if (name == "UTC") return cctz::utc_time_zone();
  thread_local std::map<std::string, cctz::time_zone> found;
  if (const auto known = found.find(name); known != found.end()) return known->second;
  for (const std::string& spelling : spellings_of(name)) {
    if (cctz::time_zone zone; is_listed(spelling) && cctz::load_time_zone(spelling, &zone)) return found[name] = zone;
  }
  return std::nullopt;
}

cctz::time_zone load(const std::string& name) { return find_zone(name).value_or(cctz::utc_time_zone()); }

class SystemZones final : public rules::Zones {
 public:
  [[nodiscard]] bool knows(const std::string& name) const override { return find_zone(name).has_value(); }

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

std::string time_in_zone(const std::string& format, std::int64_t time, const std::string& zone) {
  return cctz::format(format, cctz::time_point<cctz::seconds>{cctz::seconds{time}}, load(zone));
}

void require_time_zones() {
  if (!find_zone("Europe/London")) throw std::runtime_error("This machine has no time zones. Install tzdata.");
}

}  // namespace despatch::games
