#include "server/host/errors.hpp"

#include <atomic>
#include <chrono>

#include "server/log/log.hpp"
#include "server/store/errors.hpp"

namespace despatch::host {
namespace {

std::atomic<std::uint64_t>& fault_count() {
  static std::atomic<std::uint64_t> count = 0;
  return count;
}

}  // namespace

void count_fault() { ++fault_count(); }

std::uint64_t faults_so_far() { return fault_count(); }

protocol::Refused cannot_store() {
  return {"try_again", "The server cannot save anything just now. Deadlines wait until it can."};
}

protocol::Refused refusal_for(const std::exception& fault) {
  count_fault();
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
