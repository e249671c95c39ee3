#include "server/store/cluster/programs.hpp"

#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <sstream>
#include <string>
#include <vector>

namespace despatch::store::cluster {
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

}  // namespace

fs::path find_programs(const fs::path& cluster) {
  std::vector<fs::path> folders;
  const char* search_path = std::getenv("PATH");  // No thread has started yet.
  std::istringstream parts{search_path != nullptr ? search_path : ""};
  for (std::string part; std::getline(parts, part, ':');) {
    if (fs::path{part}.is_absolute()) folders.emplace_back(part);
  }
  const std::vector<fs::path> debian = debian_versions_newest_first();
  std::string version;
  if (std::ifstream{cluster / "PG_VERSION"} >> version) {
    folders.insert(folders.begin(), fs::path{debian_folder} / version / "bin");
    folders.insert(folders.end(), debian.begin(), debian.end());
  } else {
    folders.insert(folders.begin(), debian.begin(), debian.end());
  }
  const auto found = std::ranges::find_if(folders, has_programs);
  if (found != folders.end()) return *found;
  throw std::runtime_error(
      "PostgreSQL is not installed: postgres and initdb are neither in /usr/lib/postgresql nor on the PATH. "
      "Install it (on Debian, the package postgresql), or give --database-url.");
}

}  // namespace despatch::store::cluster
