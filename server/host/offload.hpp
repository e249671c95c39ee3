#pragma once

#include <optional>
#include <type_traits>

#include "server/net/coroutine.hpp"
#include "server/store/workers.hpp"

namespace despatch::host {

// Wakes a suspended coroutine on the network thread, where it throws the exception if there is one. Any thread may call
// it, once.
using Resume = std::function<void(std::exception_ptr)>;

// Suspends until the function that `start` is given has been called.
net::Task<> suspend(const std::function<void(Resume)>& start);

// Null if it throws nothing.
std::exception_ptr thrown_by(const std::function<void()>& job);

// Runs a job on a worker while the network thread goes on. Throws what it throws, or Unavailable if they are swamped.
net::Task<> offload_job(store::Workers& workers, const store::Workers::Job& job);

// The same for a job with a result. It takes no temporary, which g++ 12 would destroy twice.
template <class Job, class Result = std::invoke_result_t<Job&, store::Connection&>>
net::Task<Result> offload(store::Workers& workers, Job& job) {
  std::optional<Result> result;
  const store::Workers::Job storing_result = [&](store::Connection& db) { result.emplace(job(db)); };
  co_await offload_job(workers, storing_result);
  co_return std::move(result).value();
}

}  // namespace despatch::host
