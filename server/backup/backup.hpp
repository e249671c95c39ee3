#pragma once

#include <cstdint>
#include <filesystem>
#include <stop_token>
#include <string>

// The whole database as a file that any version of PostgreSQL can take back.
namespace despatch::backup {

struct RowCount {
  std::int64_t value = 0;
};

// As of one moment, while play goes on. If it fails or is stopped, it throws and leaves no file.
RowCount back_up(const std::string& database_url, const std::filesystem::path& file, const std::stop_token& stop = {});

// Throws unless the file is whole and this program can restore it.
void check_backup(const std::filesystem::path& file);
// Into an empty database, all or nothing.
RowCount restore(const std::string& database_url, const std::filesystem::path& file);

}  // namespace despatch::backup
