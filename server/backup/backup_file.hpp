#pragma once

#include <filesystem>
#include <fstream>
#include <optional>
#include <string>
#include <string_view>

#include "protocol/stored/export/checksum.hpp"
#include "server/backup/atomic_file.hpp"
#include "server/store/migrations.hpp"

// A backup is JSON lines: a header, each table's name followed by its rows, and a checksum of the lines before it.
namespace despatch::backup {

inline constexpr int backup_format = 1;

class BackupWriter {
 public:
  BackupWriter(const std::filesystem::path& path, store::SchemaVersion schema);

  void begin_table(std::string_view name);
  void add_row(std::string_view json) { add_line(json); }
  void finish();

 private:
  void add_line(std::string_view line);

  AtomicFile file_;
  transfer::Checksum checksum_;
};

// Every fault is thrown as a sentence for the operator.
class BackupReader {
 public:
  struct Row {
    std::string table;
    std::string json;
  };

  explicit BackupReader(std::filesystem::path path);

  [[nodiscard]] store::SchemaVersion schema() const { return schema_; }
  // Nothing after the last, once the file is known to be whole.
  std::optional<Row> next_row();

 private:
  [[noreturn]] void refuse(std::string_view problem) const;
  std::optional<std::string> next_line();
  void read_header();

  std::filesystem::path path_;
  std::ifstream file_;
  transfer::Checksum checksum_;
  store::SchemaVersion schema_ = 0;
  std::string table_;
};

}  // namespace despatch::backup
