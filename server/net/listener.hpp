#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "server/net/connection_limits.hpp"
#include "server/net/open_connections.hpp"

namespace despatch::net {

// The server's one port. It must outlive the tasks that it starts.
class Listener {
 public:
  // Binds HOST:PORT, or throws. Port 0 takes a free one.
  Listener(const Executor& executor, std::string_view address, const ConnectionLimits& limits);
  Listener(const Listener&) = delete;
  Listener(Listener&&) = delete;
  Listener& operator=(const Listener&) = delete;
  Listener& operator=(Listener&&) = delete;
  ~Listener();

  [[nodiscard]] std::string address() const;
  // The same, except that "every interface" becomes an address that a browser on this machine can open.
  [[nodiscard]] std::string local_address() const;
  [[nodiscard]] int connections() const;

  void start(Handlers handlers);
  void stop_accepting();
  // Requests under way are still answered, and sockets send what they hold.
  void close_connections() { connections_.close_all(); }

 private:
  struct Port;
  Task<> accept_all();

  std::unique_ptr<Port> port_;
  Handlers handlers_;
  OpenConnections connections_;
};

}  // namespace despatch::net
