#include "server/store/workers.hpp"
#include "server/log/log.hpp"

namespace despatch::store {

Workers::Workers(const std::string& url, Size size) : backlog_(size.backlog) {
  for (int count = 0; count < size.threads; ++count) {
    threads_.emplace_back([this, url](const std::stop_token& stop) { work(stop, url); });
  }
}

bool Workers::post(Job job) {
  {
    const std::scoped_lock lock{mutex_};
    if (jobs_.size() >= backlog_) return false;
    jobs_.push_back(std::move(job));
  }
  posted_.notify_one();
  return true;
}

void Workers::work(const std::stop_token& stop, const std::string& url) {
  Connection connection{url};
  while (true) {
    std::unique_lock lock{mutex_};
    if (!posted_.wait(lock, stop, [&] { return !jobs_.empty(); })) return;
    const Job job = std::move(jobs_.front());
    jobs_.pop_front();
    lock.unlock();
    try {
      job(connection);
    } catch (const std::exception& error) {
      logging::warn("Work in the background failed: {}", error.what());
    }
  }
}

}  // namespace despatch::store
