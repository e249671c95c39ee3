#include "server/host/alarm_scheduler.hpp"

#include <boost/asio/redirect_error.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <cstdlib>

#include "server/host/clock.hpp"
#include "server/host/live_game.hpp"
#include "server/host/offload.hpp"
#include "server/log/log.hpp"
#include "server/store/alarms.hpp"

namespace despatch::host {
namespace {

using namespace std::chrono_literals;

constexpr std::chrono::seconds between_heartbeats = 5s;
constexpr std::chrono::seconds least_outage = 15s;

}  // namespace

void AlarmScheduler::start(const std::string& database_url) {
  store::Connection db{database_url};
  record_heartbeat(db);
  net::spawn(timer_.get_executor(), run());
}

void AlarmScheduler::stop() {
  stopped_ = true;
  timer_.cancel();
}

net::Task<> AlarmScheduler::run() {
  const auto job = [this](store::Connection& db) { return poll(db); };
  bool failing = false;
  while (!stopped_) {
    try {
      const Due due = co_await offload(host_->workers(), job);
      if (stopped_) break;
      for (const std::string& id : due.campaigns) net::spawn(timer_.get_executor(), run_due(id, due.as_of));
      failing = false;
    } catch (const std::exception& fault) {
      last_poll_.reset();
      if (!std::exchange(failing, true)) logging::warn("Deadlines wait for the database: {}", fault.what());
    }
    if (stopped_) break;
    boost::system::error_code cancelled;
    timer_.expires_after(is_clock_injected() ? 25ms : 1000ms);
    co_await timer_.async_wait(boost::asio::redirect_error(boost::asio::use_awaitable, cancelled));
  }
}

net::Task<> AlarmScheduler::run_due(std::string id, games::Now as_of) {
  const std::shared_ptr<LiveGame> held = host_->live_game(id);
  try {
    const bool still_exists = co_await held->run_due(as_of);
    if (!still_exists) host_->close_sockets_of(id, protocol::GameKind::campaign);
  } catch (const std::exception& fault) {
    logging::warn("What is due in campaign {} will be tried again: {}", id, fault.what());
  }
}

// Returns a time up to which every outage is on record.
protocol::UnixTime AlarmScheduler::record_heartbeat(store::Connection& db) {
  const auto began = std::chrono::system_clock::now();
  protocol::UnixTime time = now().time;
  const bool was_away = !last_poll_ || began - *last_poll_ > least_outage;
  if (was_away || std::abs(time - last_heartbeat_) >= between_heartbeats.count()) {
    if (!is_clock_injected()) sync_clock_to([&] { return store::database_milliseconds(db); });
    time = now().time;
    store::write_heartbeat(db, time, was_away ? std::optional{least_outage.count()} : std::nullopt);
    set_outages(store::latest_outages(db, time + least_outage.count()));
    last_heartbeat_ = time;
  }
  last_poll_ = began;
  return time;
}

// A deadline is judged at the time of this poll, however long it is then held up, so that time which is owed after an
// outage is counted first.
AlarmScheduler::Due AlarmScheduler::poll(store::Connection& db) {
  const protocol::UnixTime time = record_heartbeat(db);
  std::vector<std::string> campaigns = store::claim_alarms(db, time);
  // Another server may have recorded an outage since the last heartbeat.
  if (!campaigns.empty()) set_outages(store::latest_outages(db, time + least_outage.count()));
  return {{time, now().outages}, std::move(campaigns)};
}

}  // namespace despatch::host
