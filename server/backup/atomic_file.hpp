#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "server/postgres/descriptor.hpp"

namespace despatch::backup {

// In the order of their names. The pattern is a shell's.
std::vector<std::filesystem::path> files_like(const std::filesystem::path& folder, const std::string& pattern);

// Deletes what killed programs had written of that file, or of others beside it with the same extension.
void delete_abandoned_drafts(const std::filesystem::path& file);

// A file that only its owner can read, and that takes its name only once it is whole and on the disk.
// It fails rather than fill the disk.
class AtomicFile {
 public:
  explicit AtomicFile(std::filesystem::path path);
  AtomicFile(const AtomicFile&) = delete;
  AtomicFile(AtomicFile&&) = delete;
  AtomicFile& operator=(const AtomicFile&) = delete;
  AtomicFile& operator=(AtomicFile&&) = delete;
  ~AtomicFile();

  void write(std::string_view bytes);
  void finish();

 private:
  void flush();

  std::filesystem::path path_;
  std::string draft_;
  postgres::Descriptor file_;
  std::string unwritten_;
};

}  // namespace despatch::backup
