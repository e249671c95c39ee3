#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace despatch::notify {

struct CalendarEvent {
  std::string id;  // The same from one reading to the next, even if the time has moved.
  std::int64_t time = 0;
  std::string summary;
  std::string link;
};

// As RFC 5545 has it.
std::string icalendar(const std::vector<CalendarEvent>& events, std::int64_t now);

}  // namespace despatch::notify
