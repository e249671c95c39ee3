#pragma once

#include <cstddef>
#include <ctime>
#include <string>
#include <vector>

#include "link.hpp"

namespace despatch::bench {

// The commands that have been completed since it was made.
class Measurements {
 public:
  void add_command(Clock::duration latency) { latencies_.push_back(latency); }
  void add_bytes(std::size_t bytes) { bytes_ += bytes; }
  // One line of JSON.
  std::string report();

 private:
  Clock::time_point began_ = Clock::now();
  std::clock_t processor_began_ = std::clock();
  std::vector<Clock::duration> latencies_;
  std::size_t bytes_ = 0;
};

}  // namespace despatch::bench
