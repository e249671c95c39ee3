#include "server/host/compute_pool.hpp"

#include <sys/resource.h>
#include <unistd.h>

#include <boost/asio/post.hpp>

#include "server/host/offload.hpp"

namespace despatch::host {

void give_way_to_play() {
  constexpr int niceness = 10;
  // Linux keeps a priority for each thread.
  [[maybe_unused]] thread_local const int once = setpriority(PRIO_PROCESS, gettid(), niceness);
}

ComputePool::ComputePool(Priority priority, unsigned threads) : priority_(priority), threads_(std::max(1U, threads)) {}

net::Task<ProcessorTime> ComputePool::run(const std::function<void()>& job) {
  ProcessorTime cost{};
  const std::function<void()> timed = [&] {
    if (priority_ == Priority::background) give_way_to_play();
    const ProcessorTime began = thread_time();
    job();
    cost = thread_time() - began;
  };
  const std::function<void(Resume)> start = [&](const Resume& resume) {
    boost::asio::post(threads_, [&timed, resume] { resume(thrown_by(timed)); });
  };
  co_await suspend(start);
  co_return cost;
}

}  // namespace despatch::host
