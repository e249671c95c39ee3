#include "server/backup/atomic_file.hpp"

#include <fmt/core.h>
#include <fnmatch.h>
#include <sys/file.h>

#include <algorithm>
#include <cstdlib>
#include <stdexcept>

#include "server/backup/disk_space.hpp"

namespace despatch::backup {
namespace {

using postgres::fail_system;

// What follows the file's own name until it is whole.
constexpr std::string_view draft_mark = ".partial-";

// Renaming would put the file in the place of a device or a link, instead of writing through it.
std::filesystem::path replaceable(std::filesystem::path path) {
  const auto status = std::filesystem::symlink_status(path);
  if (exists(status) && !is_regular_file(status)) throw std::runtime_error(path.string() + " is not an ordinary file.");
  delete_abandoned_drafts(path);
  return path;
}

}  // namespace

std::vector<std::filesystem::path> files_like(const std::filesystem::path& folder, const std::string& pattern) {
  std::vector<std::filesystem::path> files;
  std::error_code unreadable;
  for (const auto& file : std::filesystem::directory_iterator{folder, unreadable}) {
    if (fnmatch(pattern.c_str(), file.path().filename().c_str(), 0) == 0) files.push_back(file.path());
  }
  std::ranges::sort(files);
  return files;
}

// A draft is locked for as long as its writer lives.
void delete_abandoned_drafts(const std::filesystem::path& file) {
  const std::string ending = (file.has_extension() ? file.extension() : file.filename()).string();
  for (const auto& draft : files_like(absolute(file).parent_path(), fmt::format("*{}{}??????", ending, draft_mark))) {
    const int opened = open(draft.c_str(), O_WRONLY | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK);
    if (opened < 0) continue;
    if (flock(postgres::Descriptor{opened, draft.string()}.number(), LOCK_EX | LOCK_NB) == 0) unlink(draft.c_str());
  }
}

AtomicFile::AtomicFile(std::filesystem::path path)
    : path_(replaceable(std::move(path))),
      draft_(path_.string().append(draft_mark).append("XXXXXX")),
      file_(mkostemp(draft_.data(), O_CLOEXEC), path_.string()) {
  flock(file_.number(), LOCK_EX);
}

AtomicFile::~AtomicFile() { unlink(draft_.c_str()); }

void AtomicFile::write(std::string_view bytes) {
  constexpr std::size_t buffer_bytes = 1 << 16;
  unwritten_ += bytes;
  if (unwritten_.size() >= buffer_bytes) flush();
}

void AtomicFile::flush() {
  if (const DiskSpace disk{draft_}; !disk.can_spare(unwritten_.size())) {
    throw std::runtime_error(fmt::format("There is no room for {}: its disk must keep {} MB free.", path_.string(),
                                         disk.reserve_bytes / megabyte));
  }
  for (std::string_view rest = unwritten_; !rest.empty();) {
    const ssize_t written = ::write(file_.number(), rest.data(), rest.size());
    if (written < 0 && errno != EINTR) fail_system("Cannot write " + path_.string());
    if (written > 0) rest.remove_prefix(written);
  }
  unwritten_.clear();
}

void AtomicFile::finish() {
  flush();
  const postgres::Descriptor folder{absolute(path_).parent_path(), O_RDONLY | O_DIRECTORY};
  if (fsync(file_.number()) != 0 || rename(draft_.c_str(), path_.c_str()) != 0 || fsync(folder.number()) != 0)
    fail_system("Cannot write " + path_.string());
}

}  // namespace despatch::backup
