#pragma once

#include <functional>
#include <list>
#include <memory>

#include "server/net/message.hpp"
#include "server/net/socket.hpp"

namespace despatch::net {

// What the rest of the server does with requests and with sockets opened at /ws.
struct Handlers {
  std::function<Task<Response>(const Request&)> respond;
  // The request lasts only until this returns its task.
  std::function<Task<>(const Request&, std::shared_ptr<Socket>)> serve_socket;
};

// The open connections, each with its way of ending politely.
class OpenConnections {
 public:
  class Entry {
   public:
    Entry(OpenConnections& connections, std::function<void()> close)
        : connections_(&connections),
          position_(connections.closers_.insert(connections.closers_.end(), std::move(close))) {}
    Entry(const Entry&) = delete;
    Entry(Entry&&) = delete;
    Entry& operator=(const Entry&) = delete;
    Entry& operator=(Entry&&) = delete;
    ~Entry() { connections_->closers_.erase(position_); }

   private:
    OpenConnections* connections_;
    std::list<std::function<void()>>::iterator position_;
  };

  // What all the sockets have yet to send.
  std::size_t& unsent_bytes() { return unsent_bytes_; }
  [[nodiscard]] bool is_closing() const { return closing_; }
  void close_all() {
    closing_ = true;
    for (const auto& close : closers_) close();
  }

 private:
  std::list<std::function<void()>> closers_;
  std::size_t unsent_bytes_ = 0;
  bool closing_ = false;
};

}  // namespace despatch::net
