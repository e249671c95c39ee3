#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/model/campaign.hpp"

namespace despatch::rules {

// How long a window is open before the organiser may close it alone.
inline constexpr Minutes organisers_patience = hours(24);

// A local date, counted from the first of January 1970.
using Date = Quantity<struct DateTag, std::int64_t>;

// The world's time zones, which core cannot read for itself.
class Zones {
 public:
  Zones() = default;
  Zones(const Zones&) = delete;
  Zones(Zones&&) = delete;
  Zones& operator=(const Zones&) = delete;
  Zones& operator=(Zones&&) = delete;
  virtual ~Zones() = default;

  [[nodiscard]] virtual bool knows(const std::string& zone) const = 0;
  [[nodiscard]] virtual Date date_of(const std::string& zone, Instant instant) const = 0;
  // When the clocks there first show that time of day, or pass it.
  [[nodiscard]] virtual Instant instant_of(const std::string& zone, Date date, Minutes time) const = 0;
};

// A time during which no server ran.
struct Outage {
  Instant from;
  Instant to;
};

// What core is told of real time.
struct RealTime {
  Instant now;
  const Zones* zones = nullptr;
  std::vector<Outage> outages;  // Oldest first.
};

// Empty if that window has no deadline.
std::optional<Minutes> length_of(const Pacing& pacing, Window window);
// Of one round of an online battle: the battles window's, but no longer than the pace's own.
std::optional<Minutes> round_length(const Pacing& pacing);

// A club's calendar, in which quiet days do not count.
class ClubCalendar {
 public:
  ClubCalendar(const Pacing& pacing, const Zones& zones) : pacing_(&pacing), zones_(&zones) {}

  [[nodiscard]] Instant after(Instant from, Seconds time) const;
  // Nought if `to` is not the later.
  [[nodiscard]] Seconds between(Instant from, Instant to) const;
  // When the next one begins.
  [[nodiscard]] std::optional<Instant> club_night_after(Instant from) const;

 private:
  [[nodiscard]] bool is_quiet(Date date) const;
  [[nodiscard]] Instant end_of(Date date) const;

  const Pacing* pacing_;
  const Zones* zones_;
};

}  // namespace despatch::rules
