#pragma once

#include <memory>
#include <optional>
#include <string>

#include "protocol/frames/incoming.hpp"
#include "server/host/host.hpp"
#include "server/host/work_budgets.hpp"

namespace despatch::host {

struct Subscriber;

// One socket's side of the protocol: a hello, then commands and queries.
class SocketSession : public std::enable_shared_from_this<SocketSession> {
 public:
  SocketSession(Host& host, Handshake handshake, std::shared_ptr<net::Socket> socket);

  net::Task<> run();
  // Nothing before a hello is admitted, or after the socket is turned away.
  [[nodiscard]] const std::optional<SocketAuth>& auth() const { return auth_; }
  void confirm(std::int64_t mark);
  void revoke();
  void tell(const protocol::Refused& news);
  // Whether this is the socket of an umpire whom the club no longer names.
  [[nodiscard]] bool is_former_umpire() const;
  // Closes the socket if that is its game.
  void close_if_in(const std::string& game, const std::string& reason);

 private:
  [[nodiscard]] std::optional<protocol::Refused> check_frame(const frames::Incoming& frame);
  [[nodiscard]] std::string command_key(const std::string& id) const;
  std::string refusal_of(const std::optional<std::string>& id, const protocol::Refused& refusal);
  static net::Task<> handle(std::shared_ptr<SocketSession> self, frames::Incoming frame);
  net::Task<> pause_if_overdrawn() const;
  void disconnect(const std::string& reason);
  net::Task<std::optional<protocol::Refused>> handle_hello(const frames::Hello& hello);
  net::Task<std::string> reply_to(const frames::Incoming& request);

  Host* host_;
  Handshake handshake_;
  std::shared_ptr<net::Socket> socket_;
  TokenBucket rate_limit_;
  Payer payer_;  // His address until a hello is admitted, and then his seat.
  int unanswered_ = 0;
  std::optional<SocketAuth> auth_;
  std::shared_ptr<LiveGame> game_;
  std::shared_ptr<Subscriber> subscriber_;  // Set once he is welcomed.
};

}  // namespace despatch::host
