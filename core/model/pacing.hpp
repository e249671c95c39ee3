#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "core/model/fields.hpp"
#include "core/model/quantities.hpp"

// Real time. Core never reads a clock: it is told the time, and keeps its deadlines as facts.
namespace despatch {

using Seconds = Quantity<struct SecondsTag, std::int64_t>;
using Minutes = Quantity<struct MinutesTag, int>;
// Since the start of 1970, in UTC.
using Instant = Quantity<struct UnixSecondsTag, std::int64_t>;

constexpr Minutes hours(int count) { return {count * 60}; }
constexpr Seconds seconds_in(Minutes time) { return {std::int64_t{time.value} * 60}; }
constexpr Instant later(Instant from, Seconds by) { return {from.value + by.value}; }
constexpr Seconds since(Instant from, Instant to) { return {to.value - from.value}; }

enum class Tempo : std::uint8_t { none, live, daily, weekly };
DESPATCH_WORDS(Tempo, none, live, daily, weekly)

enum class Weekday : std::uint8_t { monday, tuesday, wednesday, thursday, friday, saturday, sunday };
DESPATCH_WORDS(Weekday, monday, tuesday, wednesday, thursday, friday, saturday, sunday)

// Each takes the place of the pace's own.
struct WindowLengths {
  std::optional<Minutes> election;
  std::optional<Minutes> division;
  std::optional<Minutes> native_orders;
  std::optional<Minutes> sitting;
  std::optional<Minutes> contact;
  std::optional<Minutes> battles;
  std::optional<Minutes> emergency;

  friend bool operator==(const WindowLengths&, const WindowLengths&) = default;
};
DESPATCH_FIELDS(WindowLengths, election, division, native_orders, sitting, contact, battles, emergency)

struct ClubNight {
  Weekday day = Weekday::monday;
  Minutes begins;  // After local midnight.

  friend bool operator==(const ClubNight&, const ClubNight&) = default;
};
DESPATCH_FIELDS(ClubNight, day, begins)

// The organiser's choice of how fast the campaign goes.
struct Pacing {
  static constexpr bool sparse = true;

  Tempo pace = Tempo::none;
  std::optional<WindowLengths> minutes;
  std::string time_zone = "UTC";
  std::set<Weekday> quiet_days;  // No clock runs on these.
  std::optional<ClubNight> club_night;

  friend bool operator==(const Pacing&, const Pacing&) = default;
};
DESPATCH_FIELDS(Pacing, pace, minutes, time_zone, quiet_days, club_night)

struct DivisionClose {
  MotionId motion;
  Instant at;

  friend bool operator==(const DivisionClose&, const DivisionClose&) = default;
};
DESPATCH_FIELDS(DivisionClose, motion, at)

// The clock of one round of an online battle.
struct RoundClose {
  BattleId battle;
  int round = 0;
  Instant at;
  std::optional<Instant> reminder;

  friend bool operator==(const RoundClose&, const RoundClose&) = default;
};
DESPATCH_FIELDS(RoundClose, battle, round, at, reminder)

// The battles window has been shortened. Battles in which the organiser has a part wait out its old length first.
struct Shortening {
  SeatId by;
  std::optional<Minutes> from;  // Its old length, until the clock has been read.
  Instant notice_ends;

  friend bool operator==(const Shortening&, const Shortening&) = default;
};
DESPATCH_FIELDS(Shortening, by, from, notice_ends)

// The clocks of one window.
struct Deadlines {
  WindowId window;
  std::optional<Instant> closes;
  std::vector<DivisionClose> divisions;  // In a sitting, the earliest that each open one may be closed.
  bool stretched = false;                // The sitting is past its time, and waits only for those divisions.
  bool renew = false;                    // Something has been put that is owed a full window for its answer.
  std::optional<Instant> reminder;
  std::optional<Instant> overdue_at;  // A day after it opened. From then on the organiser may call time.
  bool overdue = false;
  std::optional<Instant> petition;
  std::optional<Instant> paused_at;
  Instant reckoned;                   // Outages that ended before this have been made good.
  std::optional<Instant> not_before;  // While the window's clock is being set anew, the time that it keeps.
  std::optional<Shortening> shortening;
  std::vector<RoundClose> rounds;  // The window closes no earlier than these.
  int rounds_opened = 0;           // In all its online battles.

  friend bool operator==(const Deadlines&, const Deadlines&) = default;
};
DESPATCH_FIELDS(Deadlines, window, closes, divisions, stretched, renew, reminder, overdue_at, overdue, petition,
                paused_at, reckoned, not_before, shortening, rounds, rounds_opened)

}  // namespace despatch
