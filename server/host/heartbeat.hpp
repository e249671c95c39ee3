#pragma once

#include <chrono>
#include <cstdint>
#include <optional>

#include "server/games/game.hpp"
#include "server/store/connection.hpp"

namespace despatch::host {

// Keeps the record of when commands could be stored, from which time is given back. One thread uses it at a time.
class Heartbeat {
 public:
  // Returns a time up to which every outage is on record, or throws if commands cannot be stored. That is tried out
  // after any request has failed. A trial leaves dead rows, so it is made without cause only if `is_watched`.
  protocol::UnixTime beat(store::Connection& db, bool is_watched);
  // Tells the clock of the outages that any server has recorded.
  static void read_outages(store::Connection& db, protocol::UnixTime time);

 private:
  protocol::UnixTime write(store::Connection& db, bool was_away, bool is_watched);
  void try_commits(store::Connection& db, int rows, protocol::UnixTime time);

  protocol::UnixTime written_at_ = 0;
  protocol::UnixTime looked_at_ = 0;
  // By the system's clock, which unlike a steady one also counts a machine's sleep. Empty after a failure.
  std::optional<std::chrono::system_clock::time_point> last_beat_;
  std::uint64_t faults_seen_ = 0;
  std::optional<protocol::UnixTime> suspected_since_;
};

}  // namespace despatch::host
