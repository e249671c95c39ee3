#pragma once

#include <condition_variable>
#include <cstddef>
#include <deque>
#include <functional>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

#include "server/store/connection.hpp"

namespace despatch::store {

// Threads that do blocking work, each with a connection of its own. The destructor finishes what was posted.
class Workers {
 public:
  using Job = std::function<void(Connection&)>;

  struct Size {
    int threads = 0;
    std::size_t backlog = 0;
  };

  Workers(const std::string& url, Size size);

  // False if the backlog is full. What a job throws is logged.
  bool post(Job job);

 private:
  void work(const std::stop_token& stop, const std::string& url);

  std::size_t backlog_;
  std::mutex mutex_;
  std::condition_variable_any posted_;
  std::deque<Job> jobs_;
  std::vector<std::jthread> threads_;
};

}  // namespace despatch::store
