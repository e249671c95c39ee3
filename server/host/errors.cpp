#include "server/host/errors.hpp"

#include <chrono>

#include "server/log/log.hpp"
#include "server/store/errors.hpp"

namespace despatch::host {

protocol::Refused refusal_for(const std::exception& fault) {
  if (dynamic_cast<const store::Unavailable*>(&fault) == nullptr) {
    logging::error("A request failed: {}", fault.what());
    return {"internal_error", "The server ran into a fault of its own, and did nothing. Please tell whoever runs it."};
  }
  // Every client retries throughout an outage, which would flood the log.
  thread_local std::chrono::steady_clock::time_point quiet_until;
  if (const auto now = std::chrono::steady_clock::now(); now >= quiet_until) {
    quiet_until = now + std::chrono::seconds{10};
    logging::warn("Asking clients to try again: {}", fault.what());
  }
  return {"try_again", "The server cannot do this just now. Try again in a moment."};
}

}  // namespace despatch::host
