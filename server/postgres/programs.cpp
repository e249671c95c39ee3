#include "server/postgres/programs.hpp"

#include <fmt/format.h>
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <sstream>
#include <string>
#include <vector>

#include "server/postgres/process.hpp"

namespace despatch::postgres {
namespace {

namespace fs = std::filesystem;

constexpr const char* debian_folder = "/usr/lib/postgresql";

std::vector<fs::path> debian_versions_newest_first() {
  std::vector<fs::path> folders;
  std::error_code absent;
  for (const auto& version : fs::directory_iterator{debian_folder, absent}) folders.push_back(version.path() / "bin");
  std::ranges::sort(folders, std::greater{}, [](const fs::path& folder) {
    return std::strtol(folder.parent_path().filename().c_str(), nullptr, 10);
  });
  return folders;
}

bool has_programs(const fs::path& folder) {
  return access((folder / "postgres").c_str(), X_OK) == 0 && access((folder / "initdb").c_str(), X_OK) == 0;
}

std::vector<fs::path> search_path() {
  std::vector<fs::path> folders;
  const char* variable = std::getenv("PATH");  // No thread has started yet.
  std::istringstream parts{variable != nullptr ? variable : ""};
  for (std::string part; std::getline(parts, part, ':');) {
    if (fs::path{part}.is_absolute()) folders.emplace_back(part);
  }
  return folders;
}

// It prints "postgres (PostgreSQL) 15.4".
std::optional<int> major_version(const fs::path& programs) {
  const Descriptor folder{programs, O_RDONLY | O_DIRECTORY};
  const Descriptor output{memfd_create("version", MFD_CLOEXEC), "a file in memory"};
  if (!succeeds(spawn({.arguments = {programs / "postgres", "--version"}, .folder = &folder, .log = &output})))
    return std::nullopt;
  std::string word;
  int version = 0;
  return std::ifstream{output.path()} >> word >> word >> version ? std::optional{version} : std::nullopt;
}

std::runtime_error wrong_version(const fs::path& data_folder, int made_by, int installed) {
  return std::runtime_error(fmt::format(
      "The data folder {0} was made by PostgreSQL {1}, which is not installed, and PostgreSQL {2} cannot open it. "
      "Nothing was changed.\n"
      "To carry on as before, install PostgreSQL {1}. To move to {2}, back up with {1} and restore with {2}:\n"
      "  despatchbox backup club.jsonl --data-dir {0}    (with {1} installed)\n"
      "  despatchbox restore club.jsonl --data-dir NEW_FOLDER\n"
      "Without {1}, restore the latest daily backup in {0}/backups, which lacks whatever was played after it.",
      data_folder.string(), made_by, installed));
}

}  // namespace

fs::path find_programs(const fs::path& cluster) {
  std::vector<fs::path> folders = debian_versions_newest_first();
  std::ranges::copy(search_path(), std::back_inserter(folders));
  std::erase_if(folders, [](const fs::path& folder) { return !has_programs(folder); });
  if (folders.empty()) {
    throw std::runtime_error(
        "PostgreSQL is not installed: postgres and initdb are neither in /usr/lib/postgresql nor on the PATH. "
        "Install it (on Debian, the package postgresql), or give --database-url.");
  }
  int made_by = 0;
  if (!(std::ifstream{cluster / "PG_VERSION"} >> made_by)) return folders.front();
  const auto found = std::ranges::find(folders, made_by, major_version);
  if (found != folders.end()) return *found;
  if (const auto installed = major_version(folders.front()))
    throw wrong_version(cluster.parent_path(), made_by, *installed);
  throw std::runtime_error((folders.front() / "postgres").string() + " does not run.");
}

}  // namespace despatch::postgres
