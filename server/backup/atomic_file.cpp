#include "server/backup/atomic_file.hpp"

#include <cstdlib>
#include <stdexcept>

namespace despatch::backup {
namespace {

using postgres::fail_system;

// Renaming would put the file in the place of a device or a link, instead of writing through it.
std::filesystem::path replaceable(std::filesystem::path path) {
  const auto status = std::filesystem::symlink_status(path);
  if (exists(status) && !is_regular_file(status)) throw std::runtime_error(path.string() + " is not an ordinary file.");
  return path;
}

}  // namespace

AtomicFile::AtomicFile(std::filesystem::path path)
    : path_(replaceable(std::move(path))),
      draft_(path_.string().append(draft_mark).append("XXXXXX")),
      file_(mkostemp(draft_.data(), O_CLOEXEC), path_.string()) {}

AtomicFile::~AtomicFile() { unlink(draft_.c_str()); }

void AtomicFile::write(std::string_view bytes) {
  constexpr std::size_t buffer_bytes = 1 << 16;
  unwritten_ += bytes;
  if (unwritten_.size() >= buffer_bytes) flush();
}

void AtomicFile::flush() {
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
