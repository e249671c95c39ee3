#pragma once

#include <filesystem>
#include <string>
#include <thread>

namespace despatch::backup {

struct Rotation {
  std::string database_url;
  std::filesystem::path folder;
  int kept = 0;
};

// Until the thread is stopped, it makes a backup for each day, in UTC, and deletes all but the latest few.
[[nodiscard]] std::jthread back_up_daily(Rotation rotation);

}  // namespace despatch::backup
