#include "server/notify/calendar.hpp"

#include <string_view>

#include "server/notify/text.hpp"

namespace despatch::notify {
namespace {

std::string folded(std::string_view line) {
  constexpr std::size_t bytes_after_the_space = 74;
  std::string out;
  for (const std::string_view piece : pieces_of(line, bytes_after_the_space))
    out.append(out.empty() ? "" : " ").append(piece).append("\r\n");
  return out;
}

std::string text_value(std::string_view text) {
  return replaced(backslashed(without_controls(text), R"(\;,)"), '\n', R"(\n)");
}

std::string time_value(std::int64_t time) { return written_time("%Y%m%dT%H%M%SZ", time); }

}  // namespace

std::string icalendar(const std::vector<CalendarEvent>& events, std::int64_t now) {
  std::vector<std::string> lines{"BEGIN:VCALENDAR",
                                 "VERSION:2.0",
                                 "PRODID:-//Despatch Box//Feed//EN",
                                 "X-WR-CALNAME:Despatch Box",
                                 "REFRESH-INTERVAL;VALUE=DURATION:PT1H",
                                 "X-PUBLISHED-TTL:PT1H"};
  // A calendar must hold at least one component, even with nothing to come.
  if (events.empty()) {
    lines.insert(lines.end(), {"BEGIN:VTIMEZONE", "TZID:UTC", "BEGIN:STANDARD", "DTSTART:19700101T000000",
                               "TZOFFSETFROM:+0000", "TZOFFSETTO:+0000", "END:STANDARD", "END:VTIMEZONE"});
  }
  for (const auto& [id, time, summary, link] : events) {
    lines.insert(lines.end(), {"BEGIN:VEVENT", "UID:" + id + "@despatchbox", "DTSTAMP:" + time_value(now),
                               "DTSTART:" + time_value(time), "SUMMARY:" + text_value(summary),
                               "DESCRIPTION:" + text_value(link), "URL:" + link, "END:VEVENT"});
  }
  lines.emplace_back("END:VCALENDAR");
  std::string out;
  for (const std::string& line : lines) out += folded(line);
  return out;
}

}  // namespace despatch::notify
