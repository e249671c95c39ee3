#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "server/store/history.hpp"

namespace despatch::store {

// What one seat's commands count against its quotas.
struct Usage {
  std::string seat;
  std::int64_t talk_bytes = 0;
  std::int64_t other_bytes = 0;
  protocol::UnixTime latest = 0;
};

std::vector<Usage> usage_between(Connection& db, const std::string& campaign, Sequence after, Sequence through);

// One-off battles and practices are not counted.
std::int64_t campaigns_organised_by(Connection& db, const std::string& account);

}  // namespace despatch::store
