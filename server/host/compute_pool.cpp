#include "server/host/compute_pool.hpp"

#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

#include <boost/asio/post.hpp>

#include "server/host/offload.hpp"

namespace despatch::host {
namespace {

// Linux keeps a priority for each thread. A batch thread does not interrupt another when it wakes.
int lower_priority(int niceness) {
  const sched_param none{};
  sched_setscheduler(0, SCHED_BATCH, &none);
  return setpriority(PRIO_PROCESS, gettid(), niceness);
}

// Every command waits on the one network thread, and on PostgreSQL.
void give_way_to_sockets() { [[maybe_unused]] thread_local const int once = lower_priority(5); }

}  // namespace

void give_way_to_play() { [[maybe_unused]] thread_local const int once = lower_priority(13); }

ComputePool::ComputePool(Priority priority, unsigned threads) : priority_(priority), threads_(std::max(1U, threads)) {}

net::Task<ProcessorTime> ComputePool::run(const std::function<void()>& job) {
  ProcessorTime cost{};
  const std::function<void()> timed = [&] {
    priority_ == Priority::background ? give_way_to_play() : give_way_to_sockets();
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
