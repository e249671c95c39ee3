#pragma once

#include <sys/types.h>

#include <optional>
#include <string>
#include <vector>

#include "server/postgres/descriptor.hpp"

namespace despatch::postgres {

struct User {
  uid_t uid = 0;
  gid_t gid = 0;
};

// Where a child finds the folder that it was handed.
inline constexpr const char* handed_folder = "/proc/self/fd/3";

struct Launch {
  std::vector<std::string> arguments;
  std::optional<User> user;
  const Descriptor* folder = nullptr;
  const Descriptor* log = nullptr;
};

// The child has a session of its own, so Ctrl-C does not reach it before the server has finished its commits.
pid_t spawn(const Launch& launch);
// Waits for a child.
bool succeeds(pid_t child);
// The name of a process that has not ended. A child that has ended is reaped.
std::optional<std::string> living_process(pid_t pid);

}  // namespace despatch::postgres
