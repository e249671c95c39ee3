#include "tools/simulation/all_cores.hpp"

#include <algorithm>
#include <atomic>
#include <exception>
#include <map>
#include <mutex>
#include <thread>
#include <vector>

namespace despatch::simulation {

Totals on_all_cores(int count, const std::function<void(int number, Totals&)>& play) {
  std::atomic<int> begun = 0;
  std::mutex mutex;
  Totals sum;
  std::map<int, std::exception_ptr> faults;
  const auto work = [&] {
    for (int number = ++begun; number <= count; number = ++begun) {
      try {
        Totals own;
        play(number, own);
        const std::scoped_lock lock{mutex};
        sum += own;
      } catch (...) {
        begun = count;
        const std::scoped_lock lock{mutex};
        faults.emplace(number, std::current_exception());
      }
    }
  };
  {
    std::vector<std::jthread> threads(std::max(1U, std::thread::hardware_concurrency()));
    for (std::jthread& thread : threads) thread = std::jthread{work};
  }
  if (!faults.empty()) std::rethrow_exception(faults.begin()->second);
  return sum;
}

}  // namespace despatch::simulation
