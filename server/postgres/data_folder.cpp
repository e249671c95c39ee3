#include "server/postgres/data_folder.hpp"

#include <fmt/ranges.h>
#include <pwd.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <deque>
#include <fstream>

#include "server/log/log.hpp"
#include "server/postgres/programs.hpp"
#include "server/store/tokens.hpp"

namespace despatch::postgres {
namespace {

namespace fs = std::filesystem;

constexpr const char* log_name = "postgres.log";
constexpr const char* draft_prefix = "postgres.draft-";

Descriptor lock_folder(const fs::path& path) {
  std::error_code error;
  if (fs::create_directories(path, error)) fs::permissions(path, fs::perms::owner_all, error);
  if (error) throw std::system_error(error, "Cannot create the data folder " + path.string());
  Descriptor lock{path / "despatchbox.lock", O_RDWR | O_CREAT | O_NOFOLLOW};
  if (!fs::exists(lock.path())) throw std::runtime_error("A private PostgreSQL needs /proc. Give --database-url.");
  if (flock(lock.number(), LOCK_EX | LOCK_NB) == 0) return lock;
  if (errno != EWOULDBLOCK) fail_system("Cannot lock the data folder " + path.string());
  throw std::runtime_error("Another despatchbox is already using the data folder " + path.string() +
                           ". Stop it, or give this one its own --data-dir.");
}

std::optional<User> user_for(const fs::path& cluster) {
  if (geteuid() != 0) return std::nullopt;
  struct stat status{};
  if (stat(cluster.c_str(), &status) == 0 && status.st_uid != 0) return User{status.st_uid, status.st_gid};
  for (const char* name : {"postgres", "nobody"}) {
    const passwd* user = getpwnam(name);  // No thread has started yet.
    if (user != nullptr) return User{user->pw_uid, user->pw_gid};
  }
  throw std::runtime_error("PostgreSQL will not run as root, and there is no user postgres or nobody to run it.");
}

// A cluster that root has just made, or has copied back from a backup, belongs to root.
void hand_over(const fs::path& cluster, const std::optional<User>& user) {
  struct stat status{};
  if (!user || (stat(cluster.c_str(), &status) == 0 && status.st_uid == user->uid)) return;
  const auto give = [&](const fs::path& file) {
    if (lchown(file.c_str(), user->uid, user->gid) != 0) fail_system("Cannot give PostgreSQL " + file.string());
  };
  for (const auto& file : fs::recursive_directory_iterator{cluster}) give(file.path());
  give(cluster / ".");
}

}  // namespace

DataFolder::DataFolder(const fs::path& path)
    : path_(fs::absolute(path).lexically_normal()),
      lock_(lock_folder(path_)),
      programs_(find_programs(path_ / cluster_name)),
      user_(user_for(path_ / cluster_name)),
      log_(path_ / log_name, O_WRONLY | O_CREAT | O_APPEND | O_NOFOLLOW),
      cluster_(open_cluster()) {}

Descriptor DataFolder::open_cluster() const {
  const fs::path cluster = path_ / cluster_name;
  if (!fs::exists(cluster)) create_cluster();
  hand_over(cluster, user_);
  return {cluster, O_RDONLY | O_DIRECTORY};
}

// It gets its real name only when complete, so a crash half way leaves nothing that looks like data.
void DataFolder::create_cluster() const {
  logging::info("Creating a private PostgreSQL in {}", path_.string());
  for (const auto& file : fs::directory_iterator{path_}) {
    std::error_code ignored;
    if (file.path().filename().string().starts_with(draft_prefix)) fs::remove_all(file.path(), ignored);
  }
  const fs::path draft = path_ / (draft_prefix + store::random_id());
  fs::create_directory(draft);
  hand_over(draft, user_);
  const pid_t initdb = start({"initdb", "--username", superuser, "--auth-local=trust", "--auth-host=reject",
                              "--encoding=UTF8", "--locale=C", "--data-checksums"},
                             {draft, O_RDONLY | O_DIRECTORY});
  if (!succeeds(initdb)) throw std::runtime_error("PostgreSQL could not create its files. " + log_tail());
  fs::rename(draft, path_ / cluster_name);
  if (fsync(Descriptor{path_, O_RDONLY | O_DIRECTORY}.number()) != 0) fail_system("Cannot write " + path_.string());
}

pid_t DataFolder::start(std::vector<std::string> arguments, const Descriptor& folder) const {
  arguments.front() = programs_ / arguments.front();
  arguments.insert(arguments.end(), {"-D", handed_folder});
  return spawn({.arguments = std::move(arguments), .user = user_, .folder = &folder, .log = &log_});
}

std::string DataFolder::log_tail() const {
  std::ifstream log{path_ / log_name};
  std::deque<std::string> lines;
  for (std::string line; std::getline(log, line);) {
    lines.push_back(line);
    if (lines.size() > 6) lines.pop_front();
  }
  return fmt::format("{} ends:\n{}", (path_ / log_name).string(), fmt::join(lines, "\n"));
}

}  // namespace despatch::postgres
