#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "server/auth/known_devices.hpp"
#include "server/net/message.hpp"

namespace despatch::auth {

// Limits the guessing of passwords, before any is hashed. It belongs to the network thread. Times are in seconds.
class PasswordAttempts {
 public:
  explicit PasswordAttempts(KnownDevices devices) : devices_(std::move(devices)) {}

  // Counts a request that gives a password as a failure, or else returns its refusal.
  std::optional<net::Response> begin(const net::Request& request, std::int64_t now);
  // Takes that back, unless the password or link was wrong. Another site's page can make a browser fail in other ways.
  void end(const net::Request& request, const net::Response& response);

 private:
  struct Count {
    std::int64_t until = 0;
    int failures = 0;
  };

  KnownDevices devices_;
  std::map<std::string, Count> counts_;
  std::int64_t swept_at_ = 0;
};

}  // namespace despatch::auth
