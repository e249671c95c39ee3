#pragma once

#include <utility>

#include <boost/asio/steady_timer.hpp>

#include "server/host/host.hpp"

namespace despatch::host {

// Watches the database for commits that other servers make to this one's campaigns, and has those catch up.
// It asks rather than listens: PostgreSQL commits one NOTIFY at a time, and a listener misses what it was away for.
class CommitPoller {
 public:
  CommitPoller(Host& host, const net::Executor& executor) : host_(&host), timer_(executor) {}

  void start();
  void stop();

 private:
  net::Task<> run();
  net::Task<> poll(bool at_all);

  Host* host_;
  boost::asio::steady_timer timer_;
  bool stopped_ = false;
};

}  // namespace despatch::host
