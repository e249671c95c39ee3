#pragma once

#include <optional>
#include <string>

#include "server/host/game_store.hpp"

namespace despatch::host {

// The stored version at which an open game stands. While this lasts any thread may start from that version, so that a
// route need not read a snapshot and replay what has followed it.
class VersionInMemory {
 public:
  explicit VersionInMemory(std::string id) : id_(std::move(id)) {}
  VersionInMemory(const VersionInMemory&) = delete;
  VersionInMemory(VersionInMemory&&) = delete;
  VersionInMemory& operator=(const VersionInMemory&) = delete;
  VersionInMemory& operator=(VersionInMemory&&) = delete;
  ~VersionInMemory();

  void set(const GameVersion& version);
  static std::optional<GameVersion> find(const std::string& id);

 private:
  std::string id_;
};

}  // namespace despatch::host
