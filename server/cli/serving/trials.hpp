#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string>

#include "server/api/router.hpp"
#include "server/host/compute_pool.hpp"

namespace despatch::cli {

// Has bots play organisers' scenarios, on one thread that gives way to play. A request gets a short turn and the client
// asks again for the rest, so accounts take turns, any server can answer, and a trial that is left stops by itself.
// Only the network thread may call it.
class Trials {
 public:
  net::Task<net::Response> play(const api::TrialOrder& order);

 private:
  std::optional<net::Response> refusal_of(const std::string& account);

  std::set<std::string> waiting_;
  std::int64_t day_ = 0;
  std::map<std::string, host::ProcessorTime> used_today_;
  host::ComputePool worker_{host::ComputePool::Priority::background, 1};
};

}  // namespace despatch::cli
