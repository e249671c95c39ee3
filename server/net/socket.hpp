#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "server/net/coroutine.hpp"

namespace despatch::net {

enum class CloseCode : std::uint16_t { going_away = 1001, policy = 1008, too_big = 1009 };

struct Message {
  std::string bytes;
  bool is_text = true;
};

// An open WebSocket.
class Socket {
 public:
  Socket() = default;
  Socket(const Socket&) = delete;
  Socket(Socket&&) = delete;
  Socket& operator=(const Socket&) = delete;
  Socket& operator=(Socket&&) = delete;
  virtual ~Socket() = default;

  // Nothing once either side has closed it.
  virtual Task<std::optional<Message>> read() = 0;
  // Never waits. A reader that falls too far behind is dropped.
  virtual void send(std::string text) = 0;
  // What was sent before still goes out, and nothing after.
  virtual void close(CloseCode code) = 0;
};

}  // namespace despatch::net
