#pragma once

#include <optional>
#include <string>

#include "server/net/message.hpp"
#include "server/store/connection.hpp"

namespace despatch::auth {

// A signed cookie that says that its browser has signed in under a name. It opens nothing: it only gives that browser
// password attempts of its own, which no stranger can use up. A browser holds one for each name.
class KnownDevices {
 public:
  explicit KnownDevices(store::Connection& db);

  // The value of a Set-Cookie header.
  [[nodiscard]] std::string cookie_for(const std::string& name, bool secure) const;
  // An id for the device, if it has signed in under that name.
  [[nodiscard]] std::optional<std::string> device_of(const net::Request& request, const std::string& name) const;

 private:
  [[nodiscard]] std::string signature(const std::string& name, const std::string& device) const;
  [[nodiscard]] std::string cookie_name_for(const std::string& name) const;

  std::string key_;
};

}  // namespace despatch::auth
