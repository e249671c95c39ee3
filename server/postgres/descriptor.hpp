#pragma once

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <filesystem>
#include <string>
#include <system_error>
#include <utility>

namespace despatch::postgres {

[[noreturn]] inline void fail_system(const std::string& what) {
  throw std::system_error(errno, std::generic_category(), what);
}

// An open file that no child inherits unless it is handed over.
class Descriptor {
 public:
  Descriptor(int number, const std::string& what) : number_(number) {
    if (number_ < 0) fail_system("Cannot open " + what);
  }
  Descriptor(const std::filesystem::path& path, int flags)
      : Descriptor(open(path.c_str(), flags | O_CLOEXEC, 0600), path.string()) {}
  Descriptor(const Descriptor&) = delete;
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(const Descriptor&) = delete;
  Descriptor& operator=(Descriptor&&) = delete;
  ~Descriptor() {
    if (number_ >= 0) close(number_);
  }

  [[nodiscard]] int number() const { return number_; }
  // A short path to the same file, which needs no right to pass through the folders above it.
  [[nodiscard]] std::string path() const { return "/proc/self/fd/" + std::to_string(number_); }

 private:
  int number_;
};

}  // namespace despatch::postgres
