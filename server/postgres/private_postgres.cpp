#include "server/postgres/private_postgres.hpp"

#include <sys/socket.h>
#include <sys/un.h>

#include <chrono>
#include <condition_variable>
#include <csignal>
#include <fstream>
#include <mutex>

#include "server/log/log.hpp"
#include "server/store/connection.hpp"

namespace despatch::postgres {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

constexpr const char* socket_name = "/.s.PGSQL.5432";

void pause(const std::stop_token& stop, std::chrono::milliseconds time) {
  std::mutex mutex;
  std::unique_lock lock{mutex};
  std::condition_variable_any{}.wait_for(lock, stop, time, [] { return false; });
}

// The kernel's word for who listens there, which a stale pid file cannot mislead. Zero if nobody does.
pid_t listener_in(const Descriptor& cluster) {
  const Descriptor probe{socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0), "a socket"};
  sockaddr_un address{.sun_family = AF_UNIX};
  (cluster.path() + socket_name).copy(static_cast<char*>(address.sun_path), sizeof address.sun_path - 1);
  if (connect(probe.number(), reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0) return 0;
  ucred peer{};
  socklen_t size = sizeof peer;
  return getsockopt(probe.number(), SOL_SOCKET, SO_PEERCRED, &peer, &size) == 0 ? peer.pid : 0;
}

// PostgreSQL takes any process with the recorded number for a rival, even a zombie or a stranger after a reboot.
void remove_stale_locks(const Descriptor& cluster) {
  for (const std::string& file : {cluster.path() + "/postmaster.pid", cluster.path() + socket_name + ".lock"}) {
    pid_t pid = 0;
    if (!(std::ifstream{file} >> pid) || kill(std::abs(pid), 0) != 0) continue;
    if (!living_process(std::abs(pid)).value_or("").starts_with("post")) std::filesystem::remove(file);
  }
}

std::string url_of(const Descriptor& cluster) {
  return fmt::format("host={} hostaddr='' port=5432 user={} dbname=postgres", cluster.path(), superuser);
}

}  // namespace

PrivatePostgres::PrivatePostgres(const std::filesystem::path& data_folder) : folder_(data_folder) {
  try {
    bring_up({});
  } catch (...) {
    shut_down();
    throw;
  }
  logging::info("Keeping the data in {}", folder_.path().string());
  watcher_ = std::jthread{[this](const std::stop_token& stop) { watch(stop); }};
}

PrivatePostgres::~PrivatePostgres() {
  watcher_ = {};
  shut_down();
}

std::string PrivatePostgres::url() const { return url_of(folder_.cluster()); }

bool PrivatePostgres::answers() const {
  try {
    store::Connection{url()}.query("SELECT 1");
    return true;
  } catch (const store::Unavailable&) {
    return false;
  }
}

void PrivatePostgres::bring_up(const std::stop_token& stop) {
  // A start fails while an earlier postmaster or its children are still leaving, so a few are tried.
  constexpr int most_starts = 10;
  const auto deadline = Clock::now() + 5min;
  for (int starts = 0; !stop.stop_requested(); pause(stop, 20ms)) {
    if (!living_process(postmaster_)) {
      postmaster_ = listener_in(folder_.cluster());
      if (postmaster_ != 0) logging::info("Adopting the PostgreSQL that was left running");
    }
    if (postmaster_ == 0) {
      if (starts == most_starts) throw std::runtime_error("PostgreSQL would not start. " + folder_.log_tail());
      pause(stop, starts++ * 100ms);
      remove_stale_locks(folder_.cluster());
      postmaster_ = folder_.start(
          {"postgres", "-k", handed_folder, "-p", "5432", "--listen_addresses=", "--log_error_verbosity=terse"});
    }
    if (answers() && listener_in(folder_.cluster()) == postmaster_) return;
    if (Clock::now() > deadline) throw std::runtime_error("PostgreSQL does not answer. " + folder_.log_tail());
  }
}

void PrivatePostgres::watch(const std::stop_token& stop) {
  for (; !stop.stop_requested(); pause(stop, 1s)) {
    if (living_process(postmaster_)) continue;
    logging::warn("The private PostgreSQL has stopped: starting it again");
    try {
      bring_up(stop);
    } catch (const std::exception& error) {
      logging::error("{}", error.what());
    }
  }
}

// A fast shutdown, and if that hangs an immediate one. Neither loses a commit.
void PrivatePostgres::shut_down() const {
  for (const int signal : {SIGINT, SIGQUIT}) {
    if (!living_process(postmaster_)) return;
    kill(postmaster_, signal);
    const auto deadline = Clock::now() + 30s;
    while (living_process(postmaster_) && Clock::now() < deadline) std::this_thread::sleep_for(10ms);
  }
}

void with_database(const std::filesystem::path& data_folder, const std::function<void(const std::string&)>& use) {
  const Descriptor cluster{data_folder / cluster_name, O_RDONLY | O_DIRECTORY};
  if (listener_in(cluster) != 0) return use(url_of(cluster));
  const PrivatePostgres started{data_folder};
  use(started.url());
}

}  // namespace despatch::postgres
