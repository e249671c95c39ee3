#include "server/net/connection_limiter.hpp"

#include <algorithm>
#include <stdexcept>

#include "server/log/log.hpp"

namespace despatch::net {
namespace {

namespace ip = boost::asio::ip;

Address plain(const Address& address) {
  if (address.is_v6() && address.to_v6().is_v4_mapped()) return ip::make_address_v4(ip::v4_mapped, address.to_v6());
  return address;
}

std::optional<Address> read_address(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
  text = text.substr(0, text.find_last_not_of(" \t") + 1);
  boost::system::error_code error;
  const Address address = ip::make_address(text, error);
  return error ? std::nullopt : std::optional{plain(address)};
}

// A household has a whole /64 of IPv6 to choose from.
std::string counted_address(const Address& address) {
  if (address == ip::address_v4::loopback() || address == ip::address_v6::loopback()) return {};
  if (address.is_v4()) return address.to_string();
  auto bytes = address.to_v6().to_bytes();
  std::fill(bytes.begin() + 8, bytes.end(), 0);
  return ip::address_v6{bytes}.to_string();
}

}  // namespace

ConnectionLimiter::ConnectionLimiter(const ConnectionLimits& limits)
    : most_in_all_(limits.max_connections), most_for_each_(limits.connections_per_address) {
  for (const std::string& text : limits.trusted_proxies) {
    const std::optional<Address> proxy = read_address(text);
    if (!proxy) throw std::invalid_argument("--trusted-proxy must be IP addresses, such as 127.0.0.1,::1");
    proxies_.push_back(*proxy);
  }
}

ConnectionLimiter::SlotOrRefusal ConnectionLimiter::admit(const Address& peer) {
  if (connections_ >= most_in_all_)
    return failure(Status::unavailable, "try_again", "The server has all the connections it can take. Try again soon.");
  return count_against(is_proxy(plain(peer)) ? "" : counted_address(plain(peer)), 1);
}

ConnectionLimiter::SlotOrRefusal ConnectionLimiter::admit_forwarded(const Address& peer, const Request& request) {
  return is_proxy(plain(peer)) ? count_against(request.client_address, 0) : Slot{};
}

// Each proxy adds the address from which it was called. What stands before the last stranger's is his own invention.
std::string ConnectionLimiter::client_address(const Address& peer, std::string_view forwarded_for) const {
  Address from = plain(peer);
  while (is_proxy(from) && !forwarded_for.empty()) {
    const std::size_t mark = forwarded_for.find_last_of(",;");
    const std::optional<Address> earlier = read_address(forwarded_for.substr(mark + 1));
    if (!earlier) break;
    from = *earlier;
    forwarded_for = forwarded_for.substr(0, mark == std::string_view::npos ? 0 : mark);
  }
  return counted_address(from);
}

std::string ConnectionLimiter::spot_unnamed_proxy(const Address& peer, const Request& request) {
  const auto is_sent = [&](const char* header) { return !request.header(header).empty(); };
  if (is_proxy(plain(peer)) || !(is_sent("x-forwarded-for") || is_sent("forwarded") || is_sent("x-real-ip"))) return {};
  std::string address = plain(peer).to_string();
  const auto now = std::chrono::steady_clock::now();
  if (now < quiet_until_) return address;
  quiet_until_ = now + std::chrono::hours{1};
  logging::warn(
      "A request from {0} says that a proxy forwarded it. If that is your proxy's address, give --trusted-proxy {0}: "
      "until then, all players count as one address in the limits on passwords and connections.",
      address);
  return address;
}

bool ConnectionLimiter::is_proxy(const Address& address) const {
  return std::ranges::find(proxies_, address) != proxies_.end();
}

ConnectionLimiter::SlotOrRefusal ConnectionLimiter::count_against(const std::string& client_address, int in_all) {
  int& open = by_address_[client_address];
  if (!client_address.empty() && open >= most_for_each_) {
    return failure(Status::too_many_requests, "too_many_connections",
                   "Too many connections are open from your address. Close some tabs, and try again.");
  }
  ++open;
  connections_ += in_all;
  return Slot{nullptr, [this, client_address, in_all](void*) {
                connections_ -= in_all;
                if (--by_address_[client_address] == 0) by_address_.erase(client_address);
              }};
}

}  // namespace despatch::net
