#pragma once

#include <cstddef>
#include <ctime>
#include <optional>
#include <string>
#include <vector>

#include "link.hpp"

namespace despatch::bench {

// The commands that have been completed since it was made.
class Measurements {
 public:
  void add_command(Clock::duration latency) { latencies_.push_back(latency); }
  // Counted or not.
  void add_step(std::size_t bytes) {
    ++steps_;
    bytes_ += bytes;
  }
  bool is_timing() const { return !stopped_; }
  void stop_or_start_clock();
  // One line of JSON.
  std::string report();

 private:
  Clock::time_point began_ = Clock::now();
  std::clock_t processor_began_ = std::clock();
  std::vector<Clock::duration> latencies_;
  std::optional<Clock::time_point> stopped_;
  std::size_t steps_ = 0;
  std::size_t bytes_ = 0;
};

}  // namespace despatch::bench
