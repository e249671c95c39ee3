#include "measurements.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace despatch::bench {

void Measurements::stop_or_start_clock() {
  if (stopped_) began_ += Clock::now() - *stopped_;
  stopped_ = stopped_ ? std::nullopt : std::optional{Clock::now()};
}

std::string Measurements::report() {
  const std::chrono::duration<double> elapsed = stopped_.value_or(Clock::now()) - began_;
  if (latencies_.empty()) return R"({"commands":0})";
  std::ranges::sort(latencies_);
  const auto percentile = [this](std::size_t percent) {
    const std::size_t rank = ((latencies_.size() * percent) + 99) / 100;
    return std::chrono::duration<double, std::milli>{latencies_[rank - 1]}.count();
  };
  return fmt::format(R"({{"commands":{},"seconds":{:.4f},"median_ms":{:.4f},"p99_ms":{:.4f},"bytes":{},)"
                     R"("steps":{},"generator_ms":{}}})",
                     latencies_.size(), elapsed.count(), percentile(50), percentile(99), bytes_, steps_,
                     (std::clock() - processor_began_) * 1000 / CLOCKS_PER_SEC);
}

}  // namespace despatch::bench
