#pragma once

#include <cstdint>
#include <filesystem>

namespace despatch::backup {

// Of the disk that holds a path.
struct DiskSpace {
  explicit DiskSpace(const std::filesystem::path& path);

  // Whether a file may grow by so much and still leave the database its reserve.
  [[nodiscard]] bool can_spare(std::uintmax_t bytes) const { return free_bytes >= reserve_bytes + bytes; }
  [[nodiscard]] bool is_low() const { return free_bytes < 2 * reserve_bytes; }

  std::uintmax_t free_bytes = 0;
  std::uintmax_t reserve_bytes = 0;
};

inline constexpr std::uintmax_t megabyte = 1'000'000;

}  // namespace despatch::backup
