#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace despatch::protocol {

// Seconds since the start of 1970, in UTC.
using UnixTime = std::int64_t;

struct LogEntry {
  std::optional<std::vector<std::string>> audience;  // The seats that may read it; every seat when absent.
  std::string json;                                  // An object, to which the host adds `number` and `at`.
};

}  // namespace despatch::protocol
