#pragma once

#include <string>

#include "core/model/pacing.hpp"

// Real time as a case writes it. What cannot be read throws.
namespace despatch::cases {

// "2027-03-27 12:00", in UTC.
Instant read_time(const std::string& text);
// The same, or a time from now such as "47h 59m".
Instant read_time(const std::string& text, Instant now);
std::string write_time(Instant time);

}  // namespace despatch::cases
