#include "server/backup/disk_space.hpp"

#include <algorithm>

namespace despatch::backup {

DiskSpace::DiskSpace(const std::filesystem::path& path) {
  const std::filesystem::space_info space = std::filesystem::space(path);
  free_bytes = space.available;
  reserve_bytes = std::min(500 * megabyte, space.capacity / 10);
}

}  // namespace despatch::backup
