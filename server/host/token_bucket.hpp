#pragma once

#include <algorithm>
#include <chrono>

namespace despatch::host {

// Fills at a steady rate up to its size. Work whose cost is known only afterwards may overdraw it. At a rate of zero it
// limits nothing.
class TokenBucket {
 public:
  TokenBucket(double per_second, double size) : per_second_(per_second), size_(size), held_(size) {}

  bool try_take_one() {
    if (per_second_ > 0 && level() < 1) return false;
    take(1);
    return true;
  }

  void take(double tokens) {
    if (per_second_ > 0) held_ = level() - tokens;
  }

  // Zero unless it is overdrawn.
  std::chrono::milliseconds time_to_recover() {
    const std::chrono::duration<double> time{per_second_ > 0 ? std::max(0.0, -level() / per_second_) : 0};
    return std::chrono::ceil<std::chrono::milliseconds>(time);
  }

  bool is_full() { return level() >= size_; }
  void refill() { held_ = size_; }

 private:
  double level() {
    const auto now = std::chrono::steady_clock::now();
    held_ = std::min(size_, held_ + (std::chrono::duration<double>{now - counted_at_}.count() * per_second_));
    counted_at_ = now;
    return held_;
  }

  double per_second_;
  double size_;
  double held_;
  std::chrono::steady_clock::time_point counted_at_ = std::chrono::steady_clock::now();
};

}  // namespace despatch::host
