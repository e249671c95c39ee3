#pragma once

#include <filesystem>

namespace despatch::postgres {

// The folder with `postgres` and `initdb`: of the version that made the cluster, or the newest if there is no cluster
// yet. Throws, saying what to do, if that version is not installed.
std::filesystem::path find_programs(const std::filesystem::path& cluster);

}  // namespace despatch::postgres
