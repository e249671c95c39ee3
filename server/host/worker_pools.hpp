#pragma once

#include <string>

#include "server/host/commit_batcher.hpp"
#include "server/host/compute_pool.hpp"
#include "server/store/workers.hpp"

namespace despatch::host {

// The threads that do the campaigns' blocking work.
struct WorkerPools {
  explicit WorkerPools(const std::string& database_url)
      : workers(database_url, {.threads = 4, .backlog = 20'000}),
        history_workers(database_url, {.threads = 1, .backlog = 256}),
        commit_batcher(database_url, workers) {}

  store::Workers workers;
  store::Workers
      history_workers;  // Keeps the HistoryCaches, which may replay a whole campaign and must not delay play.
  CommitBatcher commit_batcher;
  ComputePool rules{ComputePool::Priority::play};  // Commands, bots and views.
  ComputePool queries{ComputePool::Priority::background};
};

}  // namespace despatch::host
