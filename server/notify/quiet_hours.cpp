#include "server/notify/quiet_hours.hpp"

#include "server/games/time_zones.hpp"
#include "server/host/clock.hpp"
#include "server/store/notices/channels.hpp"

namespace despatch::notify {

std::optional<std::int64_t> quiet_until(store::Connection& db, const std::string& account, std::int64_t now) {
  const std::optional<notices::QuietHours> quiet = store::preferences_of(db, account).quiet;
  if (!quiet) return {};
  const notices::QuietHours& hours = *quiet;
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

void tell_when_awake(store::Connection& db, const std::string& account, const store::DirectMessage& message) {
  const std::int64_t now = host::now().time;
  store::queue_everywhere(db, account, message, quiet_until(db, account, now).value_or(now));
}

}  // namespace despatch::notify
