#include "server/host/versions_in_memory.hpp"

#include <mutex>
#include <unordered_map>

namespace despatch::host {
namespace {

struct OpenVersions {
  std::mutex mutex;
  std::unordered_map<std::string, GameVersion> by_game;
};

OpenVersions& open_versions() {
  static OpenVersions versions;
  return versions;
}

}  // namespace

VersionInMemory::~VersionInMemory() {
  const std::scoped_lock lock{open_versions().mutex};
  open_versions().by_game.erase(id_);
}

void VersionInMemory::set(const GameVersion& version) {
  const std::scoped_lock lock{open_versions().mutex};
  open_versions().by_game[id_] = version;
}

std::optional<GameVersion> VersionInMemory::find(const std::string& id) {
  const std::scoped_lock lock{open_versions().mutex};
  const auto found = open_versions().by_game.find(id);
  return found == open_versions().by_game.end() ? std::nullopt : std::optional{found->second};
}

}  // namespace despatch::host
