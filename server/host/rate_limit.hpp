#pragma once

#include <algorithm>
#include <chrono>

namespace despatch::host {

// A token bucket that holds one second's worth. A rate of zero allows everything.
class RateLimit {
 public:
  explicit RateLimit(int per_second) : per_second_(per_second), allowance_(per_second) {}

  bool allows_one() {
    if (per_second_ == 0) return true;
    const auto now = std::chrono::steady_clock::now();
    const std::chrono::duration<double> elapsed = now - counted_at_;
    counted_at_ = now;
    allowance_ = std::min<double>(per_second_, allowance_ + (elapsed.count() * per_second_));
    if (allowance_ < 1) return false;
    --allowance_;
    return true;
  }

  void refill() { allowance_ = per_second_; }

 private:
  int per_second_;
  double allowance_;
  std::chrono::steady_clock::time_point counted_at_ = std::chrono::steady_clock::now();
};

}  // namespace despatch::host
