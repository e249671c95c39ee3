#include "link.hpp"

#include <fmt/core.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/epoll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <span>
#include <stdexcept>
#include <system_error>

namespace despatch::bench {
namespace {

// RFC 6455, section 5.2.
constexpr unsigned final_bit = 0x80;
constexpr unsigned masked_bit = 0x80;
constexpr unsigned opcode_bits = 0x0f;
constexpr unsigned text_opcode = 1;
constexpr unsigned close_opcode = 8;
constexpr unsigned ping_opcode = 9;
constexpr unsigned pong_opcode = 10;
constexpr std::size_t two_byte_length = 126;
constexpr std::size_t eight_byte_length = 127;

constexpr std::size_t bytes_kept = 400;

template <class Result>
Result checked(Result result, const char* what) {
  if (result < 0) throw std::system_error{errno, std::generic_category(), what};
  return result;
}

std::string_view receive(int socket, std::span<char> buffer) {
  const auto size = checked(recv(socket, buffer.data(), buffer.size(), 0), "recv");
  if (size == 0) throw std::runtime_error{"The server dropped a socket."};
  return {buffer.data(), static_cast<std::size_t>(size)};
}

unsigned byte_at(std::string_view bytes, std::size_t index) { return static_cast<unsigned char>(bytes[index]); }

}  // namespace

Network::Network(std::uint16_t port) : port_{port}, epoll_{checked(epoll_create1(0), "epoll")}, buffer_(1U << 18U) {}

Network::~Network() { close(epoll_); }

bool Network::run_until(const std::function<bool()>& happened, Clock::duration time) {
  const auto deadline = Clock::now() + time;
  std::array<epoll_event, 256> events{};
  while (!happened()) {
    const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - Clock::now()).count();
    if (left <= 0) return false;
    const int ready = epoll_wait(epoll_, events.data(), events.size(), static_cast<int>(left));
    if (ready < 0 && errno == EINTR) continue;
    for (const epoll_event& event : std::span{events}.first(checked(ready, "epoll_wait"))) {
      Link& link = *static_cast<Link*>(event.data.ptr);
      link.take(receive(link.socket_, buffer_));
    }
  }
  return true;
}

void Network::await(std::string_view what, const std::function<bool()>& happened) {
  if (!run_until(happened, std::chrono::seconds{30}))
    throw std::runtime_error{fmt::format("Waited in vain for {}", what)};
}

Link::Link(Network& network, std::string_view path, std::function<void(const Message&)> on_message)
    : socket_{checked(socket(AF_INET, SOCK_STREAM, 0), "socket")}, on_message_{std::move(on_message)} {
  const sockaddr_in server{
      .sin_family = AF_INET, .sin_port = htons(network.port_), .sin_addr = {htonl(INADDR_LOOPBACK)}};
  checked(connect(socket_, reinterpret_cast<const sockaddr*>(&server), sizeof server), "connect");
  const int on = 1;
  checked(setsockopt(socket_, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on), "setsockopt");
  shake_hands(path);
  epoll_event readable{.events = EPOLLIN, .data = {.ptr = this}};
  checked(epoll_ctl(network.epoll_, EPOLL_CTL_ADD, socket_, &readable), "epoll_ctl");
}

Link::~Link() { close(socket_); }

void Link::shake_hands(std::string_view path) const {
  write(
      fmt::format("GET {} HTTP/1.1\r\nHost: 127.0.0.1\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
                  "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n",
                  path));
  // A byte at a time, because a frame may follow at once.
  std::string reply;
  for (std::array<char, 1> byte{}; !reply.ends_with("\r\n\r\n");) reply += receive(socket_, byte);
  if (!reply.starts_with("HTTP/1.1 101")) throw std::runtime_error{"The handshake failed: " + reply};
}

void Link::send(std::string_view text) const { write_frame(text_opcode, text); }

void Link::write(std::string_view bytes) const {
  while (!bytes.empty())
    bytes.remove_prefix(checked(::send(socket_, bytes.data(), bytes.size(), MSG_NOSIGNAL), "send"));
}

void Link::write_frame(unsigned opcode, std::string_view payload) const {
  const std::size_t size = payload.size();
  if (size > UINT16_MAX) throw std::runtime_error{"A frame is too long to send."};
  std::string frame{static_cast<char>(final_bit | opcode),
                    static_cast<char>(masked_bit | std::min(size, two_byte_length))};
  if (size >= two_byte_length) frame += {static_cast<char>(size >> 8U), static_cast<char>(size)};
  // A mask of zeros leaves the payload as it is.
  write(frame.append(4, '\0').append(payload));
}

bool Link::header_is_whole() const {
  if (header_.size() < 2) return false;
  const unsigned length = byte_at(header_, 1);
  if (length == eight_byte_length) return header_.size() == 10;
  return length != two_byte_length || header_.size() == 4;
}

std::size_t Link::payload_size() const {
  if (header_.size() == 2) return byte_at(header_, 1);
  std::size_t size = 0;
  for (std::size_t index = 2; index < header_.size(); ++index) size = (size << 8U) | byte_at(header_, index);
  return size;
}

bool Link::is_control() const { return (byte_at(header_, 0) & opcode_bits) >= close_opcode; }

void Link::take(std::string_view bytes) {
  while (!bytes.empty()) {
    if (header_is_whole()) {
      const std::string_view part = bytes.substr(0, payload_left_);
      std::string& kept = is_control() ? control_ : start_;
      kept += part.substr(0, bytes_kept - kept.size());
      payload_left_ -= part.size();
      bytes.remove_prefix(part.size());
    } else {
      header_ += bytes.front();
      bytes.remove_prefix(1);
      if (!header_is_whole()) continue;
      payload_left_ = payload_size();
    }
    if (payload_left_ == 0) end_frame();
  }
}

void Link::end_frame() {
  const unsigned first = byte_at(header_, 0);
  if (is_control()) {
    if ((first & opcode_bits) == close_opcode) throw std::runtime_error{"The server closed a socket."};
    if ((first & opcode_bits) == ping_opcode) write_frame(pong_opcode, control_);
    control_.clear();
  } else {
    size_ += payload_size();
    if ((first & final_bit) != 0) {
      on_message_({start_, size_});
      start_.clear();
      size_ = 0;
    }
  }
  header_.clear();
}

}  // namespace despatch::bench
