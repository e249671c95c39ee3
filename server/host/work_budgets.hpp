#pragma once

#include <chrono>
#include <mutex>
#include <string>
#include <unordered_map>

#include "protocol/frames/refused.hpp"
#include "server/games/thread_time.hpp"
#include "server/host/token_bucket.hpp"

namespace despatch::host {

using games::ProcessorTime;
using games::thread_time;

// What the network, PostgreSQL and the kernel spend on any request, beside the work that is measured.
inline constexpr ProcessorTime request_overhead = std::chrono::microseconds{500};
protocol::Refused over_budget();

inline std::string budget_of_account(const std::string& id) { return "account " + id; }

// The processor time that each seat, link, address and account may use, however many connections it opens. Each is
// known by a key. Any thread may use it.
class WorkBudgets {
 public:
  explicit WorkBudgets(bool enforced) : enforced_(enforced) {}

  [[nodiscard]] bool is_enforced() const { return enforced_; }
  // Zero unless that budget is overdrawn, or the one above it is.
  std::chrono::milliseconds time_to_recover(const std::string& key);
  // The budget `above`, once named, is charged along with the key from then on.
  void charge(const std::string& key, ProcessorTime time, const std::string& above = {});

 private:
  struct Budget {
    TokenBucket seconds;
    std::string above;
  };

  Budget& budget_of(const std::string& key);

  bool enforced_;
  std::mutex mutex_;
  std::unordered_map<std::string, Budget> budgets_;
  std::size_t tidy_at_ = 1024;
};

// The budget that one socket or request draws on.
struct Payer {
  WorkBudgets* budgets = nullptr;
  std::string key;
  std::string above;

  [[nodiscard]] std::chrono::milliseconds time_to_recover() const { return budgets->time_to_recover(key); }
  [[nodiscard]] bool is_overdrawn() const { return time_to_recover().count() > 0; }
  void charge(ProcessorTime time) const { budgets->charge(key, time, above); }
};

}  // namespace despatch::host
