#include "server/host/timekeeper.hpp"

#include <spdlog/spdlog.h>

#include <boost/asio/redirect_error.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <cstdlib>

#include "server/host/ask.hpp"
#include "server/host/campaign.hpp"
#include "server/host/clock.hpp"
#include "server/store/alarms.hpp"

namespace despatch::host {
namespace {

using namespace std::chrono_literals;

constexpr std::chrono::seconds between_beats = 5s;
constexpr std::chrono::seconds least_outage = 15s;

}  // namespace

void Timekeeper::start(const std::string& database_url) {
  store::Connection db{database_url};
  report_in(db);
  net::spawn(timer_.get_executor(), run());
}

void Timekeeper::stop() {
  stopped_ = true;
  timer_.cancel();
}

net::Task<> Timekeeper::run() {
  const auto job = [this](store::Connection& db) { return look(db); };
  bool failing = false;
  while (!stopped_) {
    try {
      const Due due = co_await ask(host_->workers(), job);
      if (stopped_) break;
      for (const std::string& id : due.campaigns) net::spawn(timer_.get_executor(), ring(id, due.as_of));
      failing = false;
    } catch (const std::exception& fault) {
      last_look_.reset();
      if (!std::exchange(failing, true)) spdlog::warn("Deadlines wait for the database: {}", fault.what());
    }
    if (stopped_) break;
    boost::system::error_code cancelled;
    timer_.expires_after(is_clock_injected() ? 25ms : 1000ms);
    co_await timer_.async_wait(boost::asio::redirect_error(boost::asio::use_awaitable, cancelled));
  }
}

net::Task<> Timekeeper::ring(std::string id, games::Now as_of) {
  const std::shared_ptr<Campaign> held = host_->campaign(id);
  try {
    co_await held->ring(as_of);
  } catch (const std::exception& fault) {
    spdlog::warn("What is due in campaign {} will be tried again: {}", id, fault.what());
  }
}

// Returns a time up to which every outage is on record.
protocol::UnixTime Timekeeper::report_in(store::Connection& db) {
  const auto began = std::chrono::system_clock::now();
  protocol::UnixTime time = now().time;
  const bool was_away = !last_look_ || began - *last_look_ > least_outage;
  if (was_away || std::abs(time - last_beat_) >= between_beats.count()) {
    if (!is_clock_injected()) keep_to([&] { return store::database_milliseconds(db); });
    time = now().time;
    store::beat(db, time, was_away ? std::optional{least_outage.count()} : std::nullopt);
    set_outages(store::latest_outages(db, time + least_outage.count()));
    last_beat_ = time;
  }
  last_look_ = began;
  return time;
}

// A ring goes by the time of this look however long it is held up, so no deadline fires on time that is owed back.
Timekeeper::Due Timekeeper::look(store::Connection& db) {
  const protocol::UnixTime time = report_in(db);
  std::vector<std::string> campaigns = store::claim_alarms(db, time);
  // Another server may have recorded an outage since the last beat.
  if (!campaigns.empty()) set_outages(store::latest_outages(db, time + least_outage.count()));
  return {{time, now().outages}, std::move(campaigns)};
}

}  // namespace despatch::host
