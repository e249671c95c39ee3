#include "server/auth/known_devices.hpp"

#include <fmt/core.h>
#include <sodium.h>

#include <array>
#include <vector>

#include "protocol/names/names.hpp"
#include "server/auth/sessions.hpp"
#include "server/store/access.hpp"

namespace despatch::auth {

KnownDevices::KnownDevices(store::Connection& db) : key_(store::device_key(db)) {}

std::string KnownDevices::cookie_for(const std::string& name, bool secure) const {
  const std::string device = store::random_id();
  return fmt::format("{}={}.{}; Path=/api/session; Max-Age={}; HttpOnly; SameSite=Strict{}", cookie_name_for(name),
                     device, signature(name, device), session_life.count(), secure ? "; Secure" : "");
}

std::optional<std::string> KnownDevices::device_of(const net::Request& request, const std::string& name) const {
  const std::string given = request.cookie(cookie_name_for(name)).value_or("");
  std::string device = given.substr(0, given.find('.'));
  const std::string right = device + "." + signature(name, device);
  if (device.empty() || given.size() != right.size() || sodium_memcmp(given.data(), right.data(), right.size()) != 0)
    return std::nullopt;
  return device;
}

std::string KnownDevices::signature(const std::string& name, const std::string& device) const {
  const std::string text = device + "." + names::key(name);
  const std::vector<unsigned char> message{text.begin(), text.end()};
  const std::vector<unsigned char> key{key_.begin(), key_.end()};
  std::array<unsigned char, crypto_generichash_BYTES_MIN> code{};
  crypto_generichash(code.data(), code.size(), message.data(), message.size(), key.data(), key.size());
  return store::hex(code);
}

std::string KnownDevices::cookie_name_for(const std::string& name) const {
  return "despatchbox_device_" + signature(name, "").substr(0, 8);
}

}  // namespace despatch::auth
