#include "server/host/alarm_scheduler.hpp"

#include <boost/asio/redirect_error.hpp>
#include <boost/asio/use_awaitable.hpp>

#include "server/host/clock.hpp"
#include "server/host/errors.hpp"
#include "server/host/live_game.hpp"
#include "server/host/offload.hpp"
#include "server/log/log.hpp"
#include "server/store/alarms.hpp"

namespace despatch::host {
namespace {

using namespace std::chrono_literals;

// Less than the wait for a new connection, or a hung database could pass for one that refuses.
constexpr std::chrono::seconds longest_poll = 4s;

}  // namespace

void AlarmScheduler::start(const std::string& database_url) {
  try {
    store::Connection db{database_url};
    heartbeat_.beat(db, false);
  } catch (const std::exception& fault) {
    note_failure(fault);
  }
  net::spawn(timer_.get_executor(), run());
}

void AlarmScheduler::stop() {
  stopped_ = true;
  timer_.cancel();
  hang_timer_.cancel();
}

net::Task<> AlarmScheduler::run() {
  Readiness& readiness = host_->readiness();
  while (!stopped_) {
    const auto job = [this, is_watched = readiness.is_watched()](store::Connection& db) {
      return poll(db, is_watched);
    };
    watch_for_hang();
    try {
      const Due due = co_await offload(worker_, job);
      if (stopped_) break;
      if (readiness.state() != Readiness::State::ready) logging::info("Commands can be stored again");
      readiness.set(Readiness::State::ready);
      for (const std::string& id : due.campaigns) net::spawn(timer_.get_executor(), run_due(id, due.as_of));
    } catch (const std::exception& fault) {
      note_failure(fault);
    }
    if (stopped_) break;
    boost::system::error_code cancelled;
    timer_.expires_after(is_clock_injected() ? 25ms : 1000ms);
    co_await timer_.async_wait(boost::asio::redirect_error(boost::asio::use_awaitable, cancelled));
  }
}

void AlarmScheduler::watch_for_hang() {
  hang_timer_.expires_after(longest_poll);
  hang_timer_.async_wait([this](const boost::system::error_code& cancelled) {
    if (cancelled || !is_polling_ || host_->readiness().state() == Readiness::State::hung) return;
    logging::error("The database has not answered for {} s. Commands and deadlines wait for it.", longest_poll.count());
    host_->readiness().set(Readiness::State::hung);
    host_->tell_everyone(cannot_store());
  });
}

void AlarmScheduler::note_failure(const std::exception& fault) {
  Readiness& readiness = host_->readiness();
  if (readiness.state() == Readiness::State::ready)
    logging::error("Commands cannot be stored. Deadlines wait for the database: {}", fault.what());
  const bool took_long = hang_timer_.expiry() <= std::chrono::steady_clock::now();
  if (readiness.state() != Readiness::State::hung || !took_long) readiness.set(Readiness::State::failing);
}

net::Task<> AlarmScheduler::run_due(std::string id, games::Now as_of) {
  const std::shared_ptr<LiveGame> held = host_->live_game(id);
  try {
    co_await held->run_due(as_of);
  } catch (const std::exception& fault) {
    count_fault();
    logging::warn("What is due in campaign {} will be tried again: {}", id, fault.what());
  }
}

// A deadline is judged at the time of this poll, however long it is then held up, so that time which is owed after an
// outage is counted first.
AlarmScheduler::Due AlarmScheduler::poll(store::Connection& db, bool is_watched) {
  is_polling_ = true;
  const std::shared_ptr<void> until_done{nullptr, [this](void*) { is_polling_ = false; }};
  const protocol::UnixTime time = heartbeat_.beat(db, is_watched);
  std::vector<std::string> campaigns = store::claim_alarms(db, time);
  // Another server may have recorded an outage since the last heartbeat.
  if (!campaigns.empty()) Heartbeat::read_outages(db, time);
  return {{time, now().outages}, std::move(campaigns)};
}

}  // namespace despatch::host
