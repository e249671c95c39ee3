#pragma once

#include <boost/asio/thread_pool.hpp>
#include <cstdint>
#include <functional>
#include <thread>

#include "server/host/work_budgets.hpp"
#include "server/net/coroutine.hpp"

namespace despatch::host {

// From now on the calling thread runs only when play leaves the processor free, or nearly so.
void give_way_to_play();

// Threads for work that needs no database.
class ComputePool {
 public:
  enum class Priority : std::uint8_t { play, background };

  explicit ComputePool(Priority priority, unsigned threads = std::thread::hardware_concurrency());

  // Runs a job while the network thread goes on, and gives what it cost. Throws what it throws.
  net::Task<ProcessorTime> run(const std::function<void()>& job);

 private:
  Priority priority_;
  boost::asio::thread_pool threads_;
};

}  // namespace despatch::host
