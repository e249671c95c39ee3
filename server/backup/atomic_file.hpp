#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "server/postgres/descriptor.hpp"

namespace despatch::backup {

// What follows the file's own name until it is whole.
inline constexpr std::string_view draft_mark = ".partial-";

// A file that only its owner can read, and that takes its name only once it is whole and on the disk.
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
