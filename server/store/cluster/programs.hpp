#pragma once

#include <filesystem>

namespace despatch::store::cluster {

// The folder with `postgres` and `initdb`: of the version that made the cluster if that is installed, else the newest.
std::filesystem::path find_programs(const std::filesystem::path& cluster);

}  // namespace despatch::store::cluster
