#include "server/auth/password_attempts.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/text/words.hpp"
#include "protocol/codec/decode.hpp"
#include "protocol/http/lobby.hpp"
#include "protocol/names/names.hpp"
#include "server/auth/sessions.hpp"

namespace despatch::auth {
namespace {

constexpr std::int64_t attempts_span = std::int64_t{15} * 60;

struct Allowance {
  std::string key;
  int failures = 0;
};

// Whose password is being tried, and from which of his known devices.
struct Target {
  std::string key;
  std::optional<std::string> device;
};

// The name given in a sign-in, or else whoever is signed in.
std::optional<Target> target_of(const net::Request& request, const KnownDevices& devices) try {
  if (request.path == "/api/session") {
    const std::string name = codec::decode<lobby::SignIn>(request.body).name;
    return Target{store::hash_token(names::key(name)).hex, devices.device_of(request, name)};
  }
  const std::optional<store::TokenHash> session = session_of(request);
  if (!session || !(request.path.starts_with("/api/account/") || request.path.starts_with("/api/server/")))
    return std::nullopt;
  return Target{session->hex};
} catch (const codec::DecodeError&) {
  return std::nullopt;
}

// One stranger uses up his own allowance long before the account's. A known device shares none with strangers, even if
// they are many, or seem to have its address.
std::vector<Allowance> allowances_of(const net::Request& request, const KnownDevices& devices) {
  const std::optional<Target> target = target_of(request, devices);
  if (target && target->device)
    return {{target->key + " on " + *target->device, 10}, {target->key + " on known devices", 50}};
  std::vector<Allowance> allowances;
  if (!request.client_address.empty()) allowances.push_back({request.client_address, 100});
  if (target) {
    allowances.push_back({target->key + " from " + request.client_address, 10});
    allowances.push_back({target->key, 50});
  }
  return allowances;
}

net::Response too_many_attempts(std::int64_t seconds) {
  const auto minutes = static_cast<int>((seconds + 59) / 60);
  net::Response response =
      net::failure(net::Status::too_many_requests, "too_many_attempts",
                   fmt::format("Too many failed attempts. Try again in {}.", words::counted(minutes, "minute")));
  response.headers.emplace("retry-after", std::to_string(seconds));
  return response;
}

}  // namespace

std::optional<net::Response> PasswordAttempts::begin(const net::Request& request, std::int64_t now) {
  // A count that would last too long was begun before the clock was put back.
  if (std::exchange(swept_at_, now) != now)
    std::erase_if(counts_, [&](const auto& counted) {
      return counted.second.until <= now || counted.second.until > now + attempts_span;
    });
  const std::vector<Allowance> allowances = allowances_of(request, devices_);
  std::int64_t wait = 0;
  for (const auto& [key, failures] : allowances) {
    const auto count = counts_.find(key);
    if (count != counts_.end() && count->second.failures >= failures) wait = std::max(wait, count->second.until - now);
  }
  if (wait > 0) return too_many_attempts(wait);
  for (const Allowance& allowance : allowances)
    ++counts_.try_emplace(allowance.key, Count{.until = now + attempts_span}).first->second.failures;
  return std::nullopt;
}

void PasswordAttempts::end(const net::Request& request, const net::Response& response) {
  if (response.status != net::Status::ok) {
    const std::string code = codec::decode<lobby::Failure>(response.body).code;
    if (code == "bad_credentials" || code == "bad_token") return;
  }
  for (const Allowance& allowance : allowances_of(request, devices_)) {
    const auto count = counts_.find(allowance.key);
    if (count != counts_.end() && --count->second.failures <= 0) counts_.erase(count);
  }
}

}  // namespace despatch::auth
