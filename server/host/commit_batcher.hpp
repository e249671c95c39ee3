#pragma once

#include <cstdint>
#include <exception>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "server/net/coroutine.hpp"
#include "server/store/history.hpp"
#include "server/store/workers.hpp"

namespace despatch::host {

// Stores commits. Those of different campaigns that come while the disk is busy share the next write.
class CommitBatcher {
 public:
  // `workers` take the commits of a batch that has failed, one by one.
  CommitBatcher(const std::string& database_url, store::Workers& workers);

  // As store::append. A campaign may have one under way at a time.
  net::Task<bool> append(const std::string& campaign, const store::Commit& commit);

 private:
  struct PendingCommit;
  void write_all(store::Connection& db);

  store::Workers* workers_;
  std::mutex mutex_;
  std::vector<PendingCommit*> waiting_;
  bool is_writing_ = false;
  store::Workers writer_;  // Last, so that its threads end before what they use.
};

}  // namespace despatch::host
