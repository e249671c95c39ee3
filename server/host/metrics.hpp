#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <map>
#include <string>

namespace despatch::host {

// What this server has done with commands since it started.
struct Metrics {
  static constexpr std::array bounds{0.001, 0.0025, 0.005, 0.01, 0.025, 0.1, 0.5, 2.5};  // In seconds.

  void accept(std::chrono::duration<double> taken) {
    ++accepted;
    seconds += taken.count();
    for (std::size_t index = 0; index < bounds.size(); ++index) {
      if (taken.count() <= bounds.at(index)) ++within.at(index);
    }
  }

  std::int64_t accepted = 0;
  double seconds = 0;
  std::array<std::int64_t, bounds.size()> within{};
  std::map<std::string, std::int64_t> refusals;  // Of any frame, by code.
};

}  // namespace despatch::host
