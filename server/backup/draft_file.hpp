#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "server/postgres/descriptor.hpp"

namespace despatch::backup {

// What follows the file's own name until it is whole.
inline constexpr std::string_view draft_mark = ".partial-";

// A file that only its owner can read, and that takes its name only once it is whole and on the disk.
class DraftFile {
 public:
  explicit DraftFile(std::filesystem::path path);
  DraftFile(const DraftFile&) = delete;
  DraftFile(DraftFile&&) = delete;
  DraftFile& operator=(const DraftFile&) = delete;
  DraftFile& operator=(DraftFile&&) = delete;
  ~DraftFile();

  void write(std::string_view bytes);
  void finish();

 private:
  void flush();

  std::filesystem::path path_;
  std::string draft_;
  store::cluster::Descriptor file_;
  std::string unwritten_;
};

}  // namespace despatch::backup
