#include "server/notify/quiet_hours.hpp"

#include "server/games/time_zones.hpp"

namespace despatch::notify {

std::optional<std::int64_t> quiet_until(const notices::QuietHours& hours, std::int64_t now) {
  const rules::Zones& zones = games::time_zones();
  const auto instant = [&](std::int64_t day, int minutes) {
    return zones.instant_of(hours.time_zone, rules::Date{day}, Minutes{minutes}).value;
  };
  const std::int64_t today = zones.date_of(hours.time_zone, Instant{now}).value;
  for (const std::int64_t day : {today - 1, today}) {
    const std::int64_t end = instant(hours.from < hours.until ? day : day + 1, hours.until);
    if (instant(day, hours.from) <= now && now < end) return end;
  }
  return {};
}

}  // namespace despatch::notify
