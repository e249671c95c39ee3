#include "server/notify/calendar.hpp"
#include <libical/ical.h>
#include <memory>
#include "server/notify/text.hpp"

namespace despatch::notify {
namespace {

constexpr const char* header =
    "BEGIN:VCALENDAR\nVERSION:2.0\nPRODID:-//Despatch Box//Feed//EN\nX-WR-CALNAME:Despatch Box\n"
    "REFRESH-INTERVAL;VALUE=DURATION:PT1H\nX-PUBLISHED-TTL:PT1H\nEND:VCALENDAR\n";
// A calendar must hold at least one component, even with nothing to come.
constexpr const char* placeholder =
    "BEGIN:VTIMEZONE\nTZID:UTC\nBEGIN:STANDARD\nDTSTART:19700101T000000\nTZOFFSETFROM:+0000\nTZOFFSETTO:+0000\n"
    "END:STANDARD\nEND:VTIMEZONE\n";

icaltimetype utc(std::int64_t time) { return icaltime_from_timet_with_zone(time, 0, icaltimezone_get_utc_timezone()); }

}  // namespace

std::string icalendar(const std::vector<CalendarEvent>& events, std::int64_t now) {
  const std::unique_ptr<icalcomponent, decltype(&icalcomponent_free)> calendar{icalparser_parse_string(header),
                                                                               icalcomponent_free};
  if (events.empty()) icalcomponent_add_component(calendar.get(), icalparser_parse_string(placeholder));
  for (const auto& [id, time, summary, link] : events) {
    icalcomponent_add_component(
        calendar.get(),
        icalcomponent_vanew(ICAL_VEVENT_COMPONENT, icalproperty_new_uid((id + "@despatchbox").c_str()),
                            icalproperty_new_dtstamp(utc(now)), icalproperty_new_dtstart(utc(time)),
                            icalproperty_new_summary(without_controls(summary).c_str()),
                            icalproperty_new_description(link.c_str()), icalproperty_new_url(link.c_str()), nullptr));
  }
  const std::unique_ptr<char, decltype(&icalmemory_free_buffer)> text{icalcomponent_as_ical_string_r(calendar.get()),
                                                                      icalmemory_free_buffer};
  return text.get();
}

}  // namespace despatch::notify
