#include "server/backup/rotation.hpp"

#include <fmt/chrono.h>
#include <fnmatch.h>

#include <condition_variable>
#include <mutex>
#include <set>

#include "server/backup/atomic_file.hpp"
#include "server/backup/backup.hpp"
#include "server/host/clock.hpp"
#include "server/log/log.hpp"
#include "server/store/dump.hpp"

namespace despatch::backup {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view daily_pattern = "daily-[0-9][0-9][0-9][0-9]-[0-9][0-9]-[0-9][0-9].jsonl";
constexpr protocol::UnixTime seconds_between_tries = 600;

// In the order of their names, which is that of their days.
std::set<fs::path> files_like(const fs::path& folder, const std::string& pattern) {
  std::set<fs::path> files;
  for (const auto& file : fs::directory_iterator{folder}) {
    if (fnmatch(pattern.c_str(), file.path().filename().c_str(), 0) == 0) files.insert(file.path());
  }
  return files;
}

void delete_oldest(const Rotation& rotation, const fs::path& newest) {
  std::set<fs::path> others = files_like(rotation.folder, std::string{daily_pattern});
  others.erase(newest);  // It need not be last, if the clock was once wrong.
  for (; std::ssize(others) >= rotation.kept; others.erase(others.begin())) fs::remove(*others.begin());
}

void make_daily(const Rotation& rotation, const fs::path& file, const std::stop_token& stop) {
  // Backups of an empty database would push out those of the one that was lost.
  if (store::Connection db{rotation.database_url}; fs::exists(file) || !store::is_in_use(db)) return;
  if (fs::create_directory(rotation.folder)) fs::permissions(rotation.folder, fs::perms::owner_all);
  for (const fs::path& draft : files_like(rotation.folder, fmt::format("{}{}*", daily_pattern, draft_mark)))
    fs::remove(draft);
  back_up(rotation.database_url, file, stop);
  delete_oldest(rotation, file);
  logging::info("Backed up to {}", file.string());
}

void rotate(const std::stop_token& stop, const Rotation& rotation) {
  const std::chrono::milliseconds between_polls{host::is_clock_injected() ? 25 : 10'000};
  std::mutex mutex;
  std::unique_lock lock{mutex};
  std::condition_variable_any never;
  for (protocol::UnixTime next_try = 0; !stop.stop_requested();
       never.wait_for(lock, stop, between_polls, [] { return false; })) {
    const protocol::UnixTime now = host::now().time;
    if (now < next_try) continue;
    next_try = now + seconds_between_tries;
    try {
      make_daily(rotation, rotation.folder / fmt::format("daily-{:%Y-%m-%d}.jsonl", fmt::gmtime(std::time_t{now})),
                 stop);
    } catch (const std::exception& error) {
      if (!stop.stop_requested()) logging::error("The daily backup failed, and will be tried again: {}", error.what());
    }
  }
}

}  // namespace

std::jthread back_up_daily(Rotation rotation) {
  return rotation.kept > 0 ? std::jthread{rotate, std::move(rotation)} : std::jthread{};
}

}  // namespace despatch::backup
