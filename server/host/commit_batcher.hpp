#pragma once

#include <deque>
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
  using Batch = std::vector<PendingCommit*>;

  static void write(store::Connection& db, const Batch& batch);
  void write_next(const net::Executor& executor);
  void tell_next(const net::Executor& executor);

  store::Workers* workers_;
  // A commit passes through these in turn. Only the network thread changes them.
  Batch waiting_;
  Batch writing_;
  std::deque<PendingCommit*> untold_;
  store::Workers writer_;  // Last, so that its threads end before what they use.
};

}  // namespace despatch::host
