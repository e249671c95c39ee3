#pragma once

#include "core/rules/club/club_calendar.hpp"

namespace despatch::games {

// The system's time zone database. Any thread may use it.
const rules::Zones& time_zones();

}  // namespace despatch::games
