#pragma once

#include <cstdint>
#include <string>

#include "core/rules/club/club_calendar.hpp"

// The system's time zone database. A name that it lacks is looked for under the zone's other names, so Asia/Calcutta
// and Asia/Kolkata both work wherever either does. Any thread may use these.
namespace despatch::games {

// A zone that it does not know reads as UTC, so ask `knows`, and tell whoever depends on it.
const rules::Zones& time_zones();

// As `strftime` writes it, by the clocks in that zone.
std::string time_in_zone(const std::string& format, std::int64_t time, const std::string& zone);

// Throws if the database is missing, since every club's zone would then be taken for lost.
void require_time_zones();

}  // namespace despatch::games
