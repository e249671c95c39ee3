#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace despatch::bench {

using Clock = std::chrono::steady_clock;

// The one thread's event loop, and the port on loopback to which its links go.
class Network {
 public:
  explicit Network(std::uint16_t port);
  Network(const Network&) = delete;
  Network& operator=(const Network&) = delete;
  ~Network();

  // Returns whether it happened before the time was up.
  bool run_until(const std::function<bool()>& happened, Clock::duration time);
  // Throws if it takes so long that the server must have dropped something.
  void await(std::string_view what, const std::function<bool()>& happened);

 private:
  friend class Link;
  std::uint16_t port_;
  int epoll_;
  std::vector<char> buffer_;
};

struct Message {
  std::string_view start;  // Its first bytes.
  std::size_t size = 0;
};

// One WebSocket. Any failure, a close included, is thrown from the network's loop.
//
// The generator shares its cores with the server. Beast would make two or three system calls for each message and
// gather all of it, where this makes one and keeps only the start.
class Link {
 public:
  Link(Network& network, std::string_view path, std::function<void(const Message&)> on_message);
  Link(const Link&) = delete;
  Link& operator=(const Link&) = delete;
  ~Link();

  void send(std::string_view text) const;

 private:
  friend class Network;
  void write(std::string_view bytes) const;
  void write_frame(unsigned opcode, std::string_view payload) const;
  void shake_hands(std::string_view path) const;
  void take(std::string_view bytes);
  bool header_is_whole() const;
  std::size_t payload_size() const;
  bool is_control() const;
  void end_frame();

  int socket_;
  std::function<void(const Message&)> on_message_;
  std::string header_;
  std::size_t payload_left_ = 0;
  std::string control_;
  std::string start_;
  std::size_t size_ = 0;
};

}  // namespace despatch::bench
