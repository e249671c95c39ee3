#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "server/games/game.hpp"
#include "server/store/connection.hpp"

// When commands could last be stored, and the times when they could not.
namespace despatch::store {

struct LastHeartbeat {
  std::optional<protocol::UnixTime> at;
  bool commits_fail = false;
};
LastHeartbeat last_heartbeat(Connection& db);

// Notes that commands can be stored. After a break, give `least_outage`: a longer break than that is an outage, and
// every alarm falls due so that the time is given back. Claims are dropped too, since they may have been the caller's.
void write_heartbeat(Connection& db, protocol::UnixTime now, std::optional<protocol::UnixTime> least_outage);
// Until the next heartbeat after a break, no server is given an alarm.
void note_failing_commits(Connection& db, protocol::UnixTime since);
// Stores that many rows of growing size where commands go, and deletes them. Throws what a command would.
void try_commits(Connection& db, int rows);

// Records that the clock was put back, as an outage that ends before it began, and brings forward what was timed by the
// wrong clock. It does nothing if another server has done so.
void record_setback(Connection& db, games::Outage setback);
// Oldest first. One that ends after `until` was recorded by a clock that was wrong.
std::vector<games::Outage> latest_outages(Connection& db, protocol::UnixTime until);

// Since 1970, by the one clock that all the servers share.
std::int64_t database_milliseconds(Connection& db);

}  // namespace despatch::store
