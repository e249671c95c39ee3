#include "server/host/commit_poller.hpp"

#include <boost/asio/redirect_error.hpp>
#include <boost/asio/use_awaitable.hpp>

#include "server/host/live_game.hpp"
#include "server/host/offload.hpp"
#include "server/log/log.hpp"

namespace despatch::host {
namespace {

// Campaigns that are being played through several servers are looked at every time, and the rest at every tenth.
constexpr std::chrono::milliseconds between_polls{50};
constexpr int polls_a_round = 10;

}  // namespace

void CommitPoller::start() { net::spawn(timer_.get_executor(), run()); }

void CommitPoller::stop() {
  stopped_ = true;
  timer_.cancel();
}

net::Task<> CommitPoller::run() {
  for (int polls = 0; !stopped_; polls = (polls + 1) % polls_a_round) {
    try {
      co_await poll(polls == 0);
    } catch (const std::exception& fault) {
      logging::debug("Other servers' commits will be looked for again: {}", fault.what());
    }
    if (stopped_) break;
    boost::system::error_code cancelled;
    timer_.expires_after(between_polls);
    co_await timer_.async_wait(boost::asio::redirect_error(boost::asio::use_awaitable, cancelled));
  }
}

net::Task<> CommitPoller::poll(bool at_all) {
  std::vector<std::string> ids;
  for (const auto& [id, live] : host_->live_games()) {
    if (at_all || live.lock()->is_shared()) ids.push_back(id);
  }
  if (ids.empty()) co_return;
  const auto read = [&](store::Connection& db) { return store::latest_sequences(db, ids); };
  const std::map<std::string, store::Sequence> latest = co_await offload(host_->workers(), read);
  for (const auto& [id, sequence] : latest) {
    const auto live = host_->live_games().find(id);
    if (!stopped_ && live != host_->live_games().end() && live->second.lock()->lags_behind(sequence))
      net::spawn(timer_.get_executor(), host_->refresh(id));
  }
}

}  // namespace despatch::host
