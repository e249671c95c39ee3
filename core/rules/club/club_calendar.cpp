#include "core/rules/club/club_calendar.hpp"

#include <algorithm>

namespace despatch::rules {
namespace {

constexpr Date next_day(Date date) { return date + Date{1}; }

// 1970 began on a Thursday.
constexpr Weekday weekday_of(Date date) { return static_cast<Weekday>((date.value + 3) % 7); }

std::optional<Minutes> own_length(const WindowLengths& lengths, Window window) {
  switch (window) {
    case Window::election: return lengths.election;
    case Window::division: return lengths.division;
    case Window::muster:
    case Window::native_orders: return lengths.native_orders;
    case Window::sitting: return lengths.sitting;
    case Window::contact: return lengths.contact;
    case Window::battles: return lengths.battles;
    case Window::emergency: return lengths.emergency;
    case Window::set_up:
    case Window::ended: break;
  }
  return {};
}

}  // namespace

std::optional<Minutes> length_of(const Pacing& pacing, Window window) {
  if (window == Window::ended || window == Window::set_up) return {};
  if (const auto own = own_length(pacing.minutes.value_or(WindowLengths{}), window)) return own;
  const int periods = window == Window::sitting ? 2 : 1;
  switch (pacing.pace) {
    case Tempo::live: return Minutes{15} * periods;
    case Tempo::daily: return hours(24) * periods;
    case Tempo::weekly: return hours(7 * 24) * periods;
    case Tempo::none: break;
  }
  return {};
}

std::optional<Minutes> round_length(const Pacing& pacing) {
  const std::optional<Minutes> window = length_of(pacing, Window::battles);
  const std::optional<Minutes> usual = length_of({.pace = pacing.pace}, Window::battles);
  return usual ? std::min(window, usual) : window;
}

Instant ClubCalendar::after(Instant from, Seconds time) const {
  if (pacing_->quiet_days.empty() || time <= Seconds{}) return later(from, time);
  for (Date date = zones_->date_of(pacing_->time_zone, from);; date = next_day(date)) {
    const Instant midnight = std::max(from, end_of(date));
    if (!is_quiet(date)) {
      if (time <= since(from, midnight)) return later(from, time);
      time -= since(from, midnight);
    }
    from = midnight;
  }
}

Seconds ClubCalendar::between(Instant from, Instant to) const {
  if (pacing_->quiet_days.empty()) return std::max(Seconds{}, since(from, to));
  Seconds counted;
  for (Date date = zones_->date_of(pacing_->time_zone, from); from < to; date = next_day(date)) {
    const Instant until = std::clamp(end_of(date), from, to);
    if (!is_quiet(date)) counted += since(from, until);
    from = until;
  }
  return counted;
}

std::optional<Instant> ClubCalendar::club_night_after(Instant from) const {
  if (!pacing_->club_night) return {};
  for (Date date = zones_->date_of(pacing_->time_zone, from);; date = next_day(date)) {
    if (weekday_of(date) != pacing_->club_night->day) continue;
    const Instant begins = zones_->instant_of(pacing_->time_zone, date, pacing_->club_night->begins);
    if (begins > from) return begins;
  }
}

bool ClubCalendar::is_quiet(Date date) const { return pacing_->quiet_days.contains(weekday_of(date)); }

Instant ClubCalendar::end_of(Date date) const {
  return zones_->instant_of(pacing_->time_zone, next_day(date), Minutes{});
}

}  // namespace despatch::rules
