#pragma once

#include <filesystem>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <thread>

#include "server/store/connection.hpp"

namespace despatch::backup {

// Why the last try at a daily backup failed, or nothing if it did not. Any thread may use it.
class LastFailure {
 public:
  void set(const std::string& reason) {
    const std::scoped_lock lock{mutex_};
    reason_ = reason;
  }
  [[nodiscard]] std::string get() const {
    const std::scoped_lock lock{mutex_};
    return reason_;
  }

 private:
  mutable std::mutex mutex_;
  std::string reason_;
};

struct Rotation {
  std::string database_url;
  std::filesystem::path folder;
  int kept = 0;
  std::optional<std::filesystem::path> data_folder;  // Of a private PostgreSQL.
  std::shared_ptr<LastFailure> failure = std::make_shared<LastFailure>();
};

// Until the thread is stopped, it makes a backup for each day, in UTC, and deletes all but the latest few. It also
// warns when the disk of either folder is nearly full.
[[nodiscard]] std::jthread back_up_daily(Rotation rotation);

std::optional<std::filesystem::path> latest_daily(store::Connection& db, const Rotation& rotation);

}  // namespace despatch::backup
