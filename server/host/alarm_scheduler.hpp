#pragma once

#include <utility>

#include <atomic>
#include <boost/asio/steady_timer.hpp>
#include <string>
#include <vector>

#include "server/games/game.hpp"
#include "server/host/heartbeat.hpp"
#include "server/host/host.hpp"

namespace despatch::host {

// Looks in the database for campaigns that have something due, and has them do it. Each look also tells the host
// whether commands can be stored.
class AlarmScheduler {
 public:
  AlarmScheduler(Host& host, const net::Executor& executor, const std::string& database_url)
      : host_(&host), timer_(executor), hang_timer_(executor), worker_(database_url, {.threads = 1, .backlog = 1}) {}

  // Blocks until it knows the time and the outages, which the first command will need.
  void start(const std::string& database_url);
  void stop();

 private:
  struct Due {
    games::Now as_of;
    std::vector<std::string> campaigns;
  };

  net::Task<> run();
  net::Task<> run_due(std::string id, games::Now as_of);
  Due poll(store::Connection& db, bool is_watched);
  void watch_for_hang();
  void note_failure(const std::exception& fault);

  Host* host_;
  boost::asio::steady_timer timer_;
  boost::asio::steady_timer hang_timer_;
  bool stopped_ = false;
  std::atomic<bool> is_polling_ = false;
  Heartbeat heartbeat_;
  store::Workers worker_;  // Its own, so that a queue of other work is not taken for a hung database.
};

}  // namespace despatch::host
