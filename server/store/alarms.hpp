#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "server/store/history.hpp"

// What is due in which campaign, and when no server was there to do it.
namespace despatch::store {

// Campaigns that are due. No server is given one again for some seconds, so one that fails is tried again, but slowly.
std::vector<std::string> claim_alarms(Connection& db, protocol::UnixTime now);
// Resets an alarm that led to no commit, unless a later commit has set it since.
void reset_alarm(Connection& db, const std::string& campaign, Sequence through, std::optional<protocol::UnixTime> due);

// Notes that a server is running. One that has been away gives `least_outage`: a longer silence than that is an outage,
// and every alarm falls due so that the time is given back. Claims are dropped too, since they may have been its own.
void write_heartbeat(Connection& db, protocol::UnixTime now, std::optional<protocol::UnixTime> least_outage);
// Oldest first. One that ends after `until` was recorded by a clock that was wrong.
std::vector<games::Outage> latest_outages(Connection& db, protocol::UnixTime until);

// Since 1970, by the one clock that all the servers share.
std::int64_t database_milliseconds(Connection& db);

}  // namespace despatch::store
