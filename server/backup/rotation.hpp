#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <thread>

namespace despatch::backup {

struct Rotation {
  std::string database_url;
  std::filesystem::path folder;
  int kept = 0;
  std::optional<std::filesystem::path> data_folder;  // Of a private PostgreSQL.
};

// Until the thread is stopped, it makes a backup for each day, in UTC, and deletes all but the latest few. It also
// warns when the disk of either folder is nearly full.
[[nodiscard]] std::jthread back_up_daily(Rotation rotation);

}  // namespace despatch::backup
