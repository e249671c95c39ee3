#pragma once

#include <utility>

#include <boost/asio/steady_timer.hpp>
#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "server/games/game.hpp"
#include "server/host/host.hpp"

namespace despatch::host {

// Looks in the database for campaigns that have something due, and has them do it. It also keeps the heartbeat by which
// a later start learns how long no server ran.
class AlarmScheduler {
 public:
  AlarmScheduler(Host& host, const net::Executor& executor) : host_(&host), timer_(executor) {}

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
  protocol::UnixTime record_heartbeat(store::Connection& db);
  Due poll(store::Connection& db);

  Host* host_;
  boost::asio::steady_timer timer_;
  bool stopped_ = false;
  protocol::UnixTime last_heartbeat_ = 0;
  // By the system's clock, which unlike a steady one also counts a machine's sleep. Empty after a failure.
  std::optional<std::chrono::system_clock::time_point> last_poll_;
};

}  // namespace despatch::host
