#pragma once

#include <utility>

#include <boost/asio/steady_timer.hpp>
#include <map>
#include <memory>
#include <set>
#include <string>

#include "protocol/stored/game_definition.hpp"
#include "server/host/metrics.hpp"
#include "server/host/readiness.hpp"
#include "server/host/socket_auth.hpp"
#include "server/host/worker_pools.hpp"
#include "server/net/socket.hpp"

namespace despatch::host {

class LiveGame;
class SocketSession;

// Every live campaign and every open socket. It belongs to the network thread.
class Host {
 public:
  Host(WorkerPools& pools, int commands_per_second, std::int64_t seat_quota_bytes)
      : pools_(&pools),
        commands_per_second_(commands_per_second),
        seat_quota_bytes_(seat_quota_bytes),
        budgets_(commands_per_second > 0) {}

  // Speaks the protocol until the socket closes.
  net::Task<> serve_socket(Handshake handshake, std::shared_ptr<net::Socket> socket);
  // Has a campaign catch up with the store. If that fails, its next command or hello makes up for it.
  net::Task<> refresh(std::string id);
  // Closes the sockets whose token, session or seat has gone, on whichever server that was done.
  net::Task<> sweep();
  // Closes the sockets of a game that has been deleted.
  void close_sockets_of(const std::string& id, protocol::GameKind kind);
  // Sends every socket a refusal that is for no frame of its own.
  void tell_everyone(const protocol::Refused& news);

  // A campaign stays in memory for as long as anyone holds it.
  std::shared_ptr<LiveGame> live_game(const std::string& id);
  [[nodiscard]] const std::map<std::string, std::weak_ptr<LiveGame>>& live_games() const { return games_; }
  [[nodiscard]] std::size_t sockets() const { return sessions_.size(); }
  WorkBudgets& budgets() { return budgets_; }
  Metrics& metrics() { return metrics_; }
  Readiness& readiness() { return readiness_; }

  // Lets the commits in flight finish, and begins no more.
  void stop();
  [[nodiscard]] bool is_busy() const;

  [[nodiscard]] store::Workers& workers() const { return pools_->workers; }
  [[nodiscard]] int commands_per_second() const { return commands_per_second_; }

 private:
  net::Task<> check_grants();
  net::Task<> review_umpires();
  net::Task<> sweep_periodically();

  WorkerPools* pools_;
  Metrics metrics_;
  int commands_per_second_;
  std::int64_t seat_quota_bytes_;
  Readiness readiness_;
  WorkBudgets budgets_;
  std::map<std::string, std::weak_ptr<LiveGame>> games_;
  std::set<std::shared_ptr<SocketSession>> sessions_;
  std::optional<boost::asio::steady_timer> sweep_timer_;
  bool stopping_ = false;
};

}  // namespace despatch::host
