#include "server/cli/serving/serving.hpp"

#include <spdlog/spdlog.h>
#include <sys/resource.h>

#include <boost/asio/io_context.hpp>
#include <boost/asio/signal_set.hpp>
#include <csignal>
#include <cstdlib>
#include <iostream>

#include "server/backup/rotation.hpp"
#include "server/cli/serving/json_log.hpp"
#include "server/cli/serving/links.hpp"
#include "server/cli/serving/service.hpp"
#include "server/host/clock.hpp"
#include "server/host/lookout.hpp"
#include "server/host/timekeeper.hpp"
#include "server/net/listener.hpp"
#include "server/notify/courier.hpp"
#include "server/postgres/private_postgres.hpp"
#include "server/store/migrations.hpp"

namespace despatch::cli {
namespace {

using namespace std::chrono_literals;

void prepare_process() {
  std::signal(SIGPIPE, SIG_IGN);
  // libpq would wait for ever for a host that does not answer. The URL and the environment can still overrule this.
  setenv("PGCONNECT_TIMEOUT", "5", 0);  // No thread has started yet.
  if (rlimit files{}; getrlimit(RLIMIT_NOFILE, &files) == 0) {
    files.rlim_cur = files.rlim_max;
    setrlimit(RLIMIT_NOFILE, &files);
  }
}

// Returns the link to open.
std::string prepare_database(const std::string& url, const std::string& origin, int demos, const Say& say) {
  store::Connection db{url};
  store::migrate(db);
  create_demos(db, origin, demos, say);
  return first_link(db, origin);
}

// False if something is still stuck when patience runs out.
bool wind_down(boost::asio::io_context& network, net::Listener& listener, host::Host& host) {
  listener.stop_accepting();
  host.stop();
  network.restart();
  const auto deadline = std::chrono::steady_clock::now() + 10s;
  while (host.is_busy() && std::chrono::steady_clock::now() < deadline) network.run_one_until(deadline);
  listener.close_connections();
  network.restart();
  network.run_for(5s);
  return network.stopped();
}

}  // namespace

void serve(const ServeOptions& options) {
  prepare_process();
  if (options.log_format == "json") log_as_json();
  const Say say = [&](const std::string& line) {
    if (options.log_format == "json") {
      spdlog::info("{}", line);
    } else {
      std::cerr << line + "\n";
    }
  };
  if (!options.clock_file.empty()) host::read_clock_from(options.clock_file);
  const net::Site site{options.public_url};
  notify::Courier courier{options.notices};
  boost::asio::io_context network{1};
  // Caught from here on, so that a signal during the start still stops the private PostgreSQL.
  boost::asio::signal_set signals{network, SIGTERM, SIGINT};
  // Closing the terminal stops the server too, unless it was started with nohup.
  if (std::signal(SIGHUP, SIG_IGN) != SIG_IGN) signals.add(SIGHUP);
  signals.async_wait([&](const boost::system::error_code&, int) { network.stop(); });
  net::Listener listener{network.get_executor(), options.listen, options.door};

  std::optional<store::cluster::PrivatePostgres> postgres;
  const std::string url =
      options.database_url.empty() ? postgres.emplace(options.data_dir).url() : options.database_url;
  const std::string link = prepare_database(url, site.origin_or(listener.local_address()), options.demo, say);

  Service service{url, site, options, listener};
  host::Timekeeper timekeeper{service.host(), network.get_executor()};
  timekeeper.start(url);
  host::Lookout lookout{service.host(), network.get_executor()};
  lookout.start();
  listener.start(service.handlers());
  courier.start(url, site.origin_or(listener.local_address()));
  const std::jthread backups = backup::back_up_daily(
      {url, std::filesystem::path{options.data_dir} / "backups", postgres ? options.keep_backups : 0});
  spdlog::info("Listening on {}", listener.address());
  announce(link, say);
  network.run();

  spdlog::info("Stopping");
  timekeeper.stop();
  lookout.stop();
  const bool drained = wind_down(network, listener, service.host());
  if (courier.stop() && drained) return;
  // A thread that waits on the database cannot be joined. Whatever it was storing was never acknowledged.
  spdlog::warn("Stopping without waiting any longer for the database or a client");
  postgres.reset();
  std::_Exit(EXIT_SUCCESS);
}

}  // namespace despatch::cli
