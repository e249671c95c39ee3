#include "server/games/thread_time.hpp"

#include <ctime>

namespace despatch::games {

ProcessorTime thread_time() {
  timespec used{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
  return std::chrono::seconds{used.tv_sec} + std::chrono::nanoseconds{used.tv_nsec};
}

}  // namespace despatch::games
