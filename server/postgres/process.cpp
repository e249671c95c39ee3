#include "server/postgres/process.hpp"

#include <grp.h>
#include <sys/wait.h>

#include <cstdlib>
#include <fstream>
#include <string_view>

namespace despatch::postgres {
namespace {

// PG* variables are left behind: they are meant for some other cluster.
std::vector<std::string> child_environment() {
  std::vector<std::string> variables{"LC_ALL=C"};
  for (const char* name : {"PATH", "LD_LIBRARY_PATH", "TZ"}) {
    const char* value = std::getenv(name);  // Nothing sets one once threads run.
    if (value != nullptr) variables.push_back(std::string{name} + "=" + value);
  }
  return variables;
}

std::vector<char*> pointers_to(std::vector<std::string>& texts) {
  std::vector<char*> pointers;
  pointers.reserve(texts.size() + 1);
  for (std::string& text : texts) pointers.push_back(text.data());
  pointers.push_back(nullptr);
  return pointers;
}

bool become(const User& user) { return setgroups(0, nullptr) == 0 && setgid(user.gid) == 0 && setuid(user.uid) == 0; }

// Other threads may hold locks at the fork, so this makes system calls only.
[[noreturn]] void run_child(const Launch& launch, char* const* arguments, char* const* environment) {
  constexpr int handed = 3;
  const bool ready = setsid() >= 0 && dup2(launch.log->number(), STDOUT_FILENO) >= 0 &&
                     dup2(STDOUT_FILENO, STDERR_FILENO) >= 0 && dup2(launch.folder->number(), handed) >= 0 &&
                     fcntl(handed, F_SETFD, 0) == 0 && dup2(open("/dev/null", O_RDONLY), STDIN_FILENO) >= 0 &&
                     chdir("/") == 0 && (!launch.user || become(*launch.user));
  closefrom(handed + 1);
  if (ready) execve(arguments[0], arguments, environment);
  constexpr std::string_view message = "PostgreSQL's programs cannot be run by the user who owns the cluster.\n";
  [[maybe_unused]] const auto written = write(STDERR_FILENO, message.data(), message.size());
  _exit(EXIT_FAILURE);
}

}  // namespace

pid_t spawn(const Launch& launch) {
  std::vector<std::string> arguments = launch.arguments;
  std::vector<std::string> environment = child_environment();
  const std::vector<char*> argument_pointers = pointers_to(arguments);
  const std::vector<char*> environment_pointers = pointers_to(environment);
  const pid_t child = fork();
  if (child < 0) fail_system("Cannot start " + arguments.front());
  if (child == 0) run_child(launch, argument_pointers.data(), environment_pointers.data());
  return child;
}

bool succeeds(pid_t child) {
  int status = 0;
  while (waitpid(child, &status, 0) < 0) {
    if (errno != EINTR) fail_system("Cannot wait for PostgreSQL");
  }
  return WIFEXITED(status) && WEXITSTATUS(status) == 0;
}

std::optional<std::string> living_process(pid_t pid) {
  if (pid <= 0 || waitpid(pid, nullptr, WNOHANG) == pid) return std::nullopt;
  std::string line;
  std::getline(std::ifstream{"/proc/" + std::to_string(pid) + "/stat"}, line);
  const auto opening = line.find('(');
  const auto closing = line.rfind(") ");
  if (closing == std::string::npos || line.at(closing + 2) == 'Z') return std::nullopt;
  return line.substr(opening + 1, closing - opening - 1);
}

}  // namespace despatch::postgres
