#include "server/backup/rotation.hpp"

#include <fmt/chrono.h>
#include <sys/file.h>

#include <algorithm>
#include <condition_variable>
#include <fstream>
#include <mutex>

#include "server/backup/atomic_file.hpp"
#include "server/backup/backup.hpp"
#include "server/backup/disk_space.hpp"
#include "server/host/clock.hpp"
#include "server/log/log.hpp"
#include "server/store/access.hpp"
#include "server/store/dump.hpp"

namespace despatch::backup {
namespace {

namespace fs = std::filesystem;

constexpr const char* daily_pattern = "daily-[0-9][0-9][0-9][0-9]-[0-9][0-9]-[0-9][0-9].jsonl";
constexpr protocol::UnixTime seconds_between_tries = 600;
constexpr protocol::UnixTime seconds_between_warnings = 3600;

// Those that a wrong clock dated after today go first, or they would outlast every true one.
void delete_oldest(const Rotation& rotation, const fs::path& todays) {
  std::vector<fs::path> others = files_like(todays.parent_path(), daily_pattern);
  std::erase(others, todays);
  std::ranges::stable_partition(others, [&](const fs::path& file) { return file > todays; });
  for (; std::ssize(others) >= rotation.kept; others.erase(others.begin())) fs::remove(others.front());
}

void make_private_folder(const fs::path& folder) {
  if (fs::create_directories(folder)) fs::permissions(folder, fs::perms::owner_all);
}

fs::path folder_for(const std::string& database, const fs::path& folder) {
  if (std::string owner; std::ifstream{folder / ".database"} >> owner && owner == database) return folder;
  return folder / ("database-" + database);
}

// A folder belongs to the first database that is backed up to it. Any other gets a folder inside it, or each would take
// the other's files for its own.
fs::path claim_folder(const std::string& database, const fs::path& folder) {
  const fs::path label = folder / ".database";
  if (!fs::exists(label)) {
    AtomicFile file{label};
    file.write(database + "\n");
    file.finish();
  }
  fs::path own = folder_for(database, folder);
  make_private_folder(own);
  return own;
}

// The same after a restore, and at any address. Nothing for an empty database, which has nothing to back up.
std::optional<std::string> identity_of(store::Connection& db) {
  constexpr std::size_t digits = 12;
  if (!store::is_in_use(db)) return std::nullopt;
  return store::hash_token(store::device_key(db)).hex.substr(0, digits);
}

void make_daily(const Rotation& rotation, const std::string& name, const std::stop_token& stop) {
  const std::optional<std::string> database = [&] {
    store::Connection db{rotation.database_url};
    return identity_of(db);
  }();
  if (!database) return;
  make_private_folder(rotation.folder);
  // Of the servers that share a folder, one does the work.
  const postgres::Descriptor folder{rotation.folder, O_RDONLY | O_DIRECTORY};
  if (flock(folder.number(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) return;
  const fs::path file = claim_folder(*database, rotation.folder) / name;
  delete_abandoned_drafts(file);
  if (fs::exists(file)) return;
  back_up(rotation.database_url, file, stop);
  delete_oldest(rotation, file);
  logging::info("Backed up to {}", file.string());
  if (file != rotation.folder / name)
    logging::warn("{} has another database's backups, so this one's are in {}", rotation.folder.string(),
                  file.parent_path().string());
  // The operator may have moved them all away by now.
  if (const std::vector<fs::path> files = files_like(file.parent_path(), daily_pattern);
      !files.empty() && files.back() > file)
    logging::warn("{} is dated after today, so the clock is or was wrong. It is not the latest backup.",
                  files.back().string());
}

void try_daily(const Rotation& rotation, protocol::UnixTime now, const std::stop_token& stop) try {
  make_daily(rotation, fmt::format("daily-{:%Y-%m-%d}.jsonl", fmt::gmtime(std::time_t{now})), stop);
  rotation.failure->set("");
} catch (const std::exception& error) {
  if (stop.stop_requested()) return;
  rotation.failure->set(error.what());
  logging::error("The daily backup failed, and will be tried again: {} (--backup-dir chooses another folder)",
                 error.what());
}

// Returns whether it warned.
bool warn_if_nearly_full(const fs::path& folder) try {
  const DiskSpace disk{folder};
  if (disk.is_low()) {
    logging::warn("The disk of {} is nearly full: {} MB are free. Backups stop at {} MB, and play when none are.",
                  folder.string(), disk.free_bytes / megabyte, disk.reserve_bytes / megabyte);
  }
  return disk.is_low();
} catch (const fs::filesystem_error&) {
  return false;  // The folder is made with the first backup.
}

void rotate(const std::stop_token& stop, const Rotation& rotation) {
  const std::chrono::milliseconds between_polls{host::is_clock_injected() ? 25 : 10'000};
  std::mutex mutex;
  std::unique_lock lock{mutex};
  std::condition_variable_any never;
  protocol::UnixTime tried_at = 0;
  protocol::UnixTime warned_at = 0;
  for (; !stop.stop_requested(); never.wait_for(lock, stop, between_polls, [] { return false; })) {
    const protocol::UnixTime now = host::now().time;
    if (std::abs(now - warned_at) >= seconds_between_warnings &&
        ((rotation.data_folder && warn_if_nearly_full(*rotation.data_folder)) || warn_if_nearly_full(rotation.folder)))
      warned_at = now;
    if (rotation.kept == 0 || std::abs(now - tried_at) < seconds_between_tries) continue;
    if (now < tried_at) logging::warn("The clock has gone back. Daily backups go on from today's date.");
    tried_at = now;
    try_daily(rotation, now, stop);
  }
}

}  // namespace

std::jthread back_up_daily(Rotation rotation) { return std::jthread{rotate, std::move(rotation)}; }

std::optional<fs::path> latest_daily(store::Connection& db, const Rotation& rotation) {
  const std::optional<std::string> database = identity_of(db);
  if (!database) return std::nullopt;
  const std::vector<fs::path> files = files_like(folder_for(*database, rotation.folder), daily_pattern);
  return files.empty() ? std::nullopt : std::optional{files.back()};
}

}  // namespace despatch::backup
