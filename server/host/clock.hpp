#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "server/games/game.hpp"

// The one clock of the process. Any thread may read it.
namespace despatch::host {

games::Now now();
std::int64_t unix_milliseconds();

// From now on the time is the number of seconds in that file. Call it before any thread starts.
void read_clock_from(const std::string& file);
bool is_clock_injected();

// Keeps to the clock that `read` gives in milliseconds, if this machine's is more than a second from it.
void sync_clock_to(const std::function<std::int64_t()>& read);

void set_outages(std::vector<games::Outage> outages);

// In days since 1970, by UTC.
std::int64_t today();

}  // namespace despatch::host
