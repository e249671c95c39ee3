#pragma once

#include <utility>

#include <boost/asio/ip/address.hpp>
#include <chrono>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "server/net/connection_limits.hpp"
#include "server/net/message.hpp"

namespace despatch::net {

using Address = boost::asio::ip::address;

// Finds each client's address, and counts the open connections for each address and in all.
class ConnectionLimiter {
 public:
  // Holds a place in a count until it is destroyed.
  using Slot = std::shared_ptr<void>;
  using SlotOrRefusal = std::variant<Slot, Response>;

  // Throws if a proxy's address cannot be read.
  explicit ConnectionLimiter(const ConnectionLimits& limits);

  // Counts a new connection, against its address too unless that is a proxy's.
  SlotOrRefusal admit(const Address& peer);
  // Counts what a proxy passes on against the client for whom it does.
  SlotOrRefusal admit_forwarded(const Address& peer, const Request& request);
  // For Request::client_address.
  [[nodiscard]] std::string client_address(const Address& peer, std::string_view forwarded_for) const;
  // For Request::unnamed_proxy. It warns of one at most once an hour, since anybody can send such a header.
  std::string spot_unnamed_proxy(const Address& peer, const Request& request);
  [[nodiscard]] int connections() const { return connections_; }

 private:
  [[nodiscard]] bool is_proxy(const Address& address) const;
  SlotOrRefusal count_against(const std::string& client_address, int in_all);

  int most_in_all_;
  int most_for_each_;
  std::vector<Address> proxies_;
  int connections_ = 0;
  std::chrono::steady_clock::time_point quiet_until_;
  std::map<std::string, int> by_address_;
};

}  // namespace despatch::net
