#include "server/host/heartbeat.hpp"

#include <cstdlib>
#include <utility>

#include "server/host/clock.hpp"
#include "server/host/errors.hpp"
#include "server/log/log.hpp"
#include "server/store/heartbeat.hpp"

namespace despatch::host {
namespace {

constexpr std::chrono::seconds between_heartbeats{5};
constexpr std::chrono::seconds least_outage{15};
// More than the odd space that is left in a table's pages when the disk is full.
constexpr int rows_of_a_full_trial = 16;

// Whether that made the time jump forward.
bool follow_database_clock(store::Connection& db) {
  if (is_clock_injected()) return false;
  const protocol::UnixTime before = now().time;
  sync_clock_to([&] { return store::database_milliseconds(db); });
  return now().time - before > least_outage.count();
}

}  // namespace

protocol::UnixTime Heartbeat::beat(store::Connection& db, bool is_watched) {
  const auto began = std::chrono::system_clock::now();
  const auto last_beat = std::exchange(last_beat_, std::nullopt);
  const protocol::UnixTime looked_at = std::exchange(looked_at_, now().time);
  if (const std::uint64_t faults = faults_so_far(); std::exchange(faults_seen_, faults) != faults && !suspected_since_)
    suspected_since_ = looked_at;
  const bool was_away = follow_database_clock(db) || !last_beat || began - *last_beat > least_outage;
  protocol::UnixTime time = now().time;
  if (was_away || suspected_since_ || std::abs(time - written_at_) >= between_heartbeats.count())
    time = write(db, was_away, is_watched);
  last_beat_ = began;
  return time;
}

void Heartbeat::read_outages(store::Connection& db, protocol::UnixTime time) {
  set_outages(store::latest_outages(db, time + least_outage.count()));
}

protocol::UnixTime Heartbeat::write(store::Connection& db, bool was_away, bool is_watched) {
  const store::LastHeartbeat last = store::last_heartbeat(db);
  const protocol::UnixTime time = now().time;
  if (last.at && *last.at - time > least_outage.count()) {
    store::record_setback(db, {*last.at, time});
    logging::warn("The clock has gone back by {} s. Each deadline keeps the time that it had left.", *last.at - time);
  }
  const bool is_in_doubt = suspected_since_ || last.commits_fail;
  if (is_in_doubt || is_watched) try_commits(db, is_in_doubt ? rows_of_a_full_trial : 1, time);
  store::write_heartbeat(db, time, was_away || last.commits_fail ? std::optional{least_outage.count()} : std::nullopt);
  read_outages(db, time);
  written_at_ = time;
  return time;
}

void Heartbeat::try_commits(store::Connection& db, int rows, protocol::UnixTime time) {
  try {
    store::try_commits(db, rows);
    suspected_since_.reset();
  } catch (const std::exception&) {
    suspected_since_ = std::min(suspected_since_.value_or(time), time);
    // Another server, which has had nothing to store, would go on with its heartbeats and hide the outage.
    store::note_failing_commits(db, *suspected_since_);
    throw;
  }
}

}  // namespace despatch::host
