#include "server/cli/serving/serving.hpp"

#include <sys/resource.h>

#include <boost/asio/io_context.hpp>
#include <boost/asio/signal_set.hpp>
#include <csignal>
#include <cstdlib>
#include <iostream>

#include "server/auth/credentials.hpp"
#include "server/auth/owner_phrase.hpp"
#include "server/backup/rotation.hpp"
#include "server/cli/serving/checks.hpp"
#include "server/cli/serving/links.hpp"
#include "server/cli/serving/service.hpp"
#include "server/games/seeds.hpp"
#include "server/games/time_zones.hpp"
#include "server/host/alarm_scheduler.hpp"
#include "server/host/clock.hpp"
#include "server/host/commit_poller.hpp"
#include "server/log/log.hpp"
#include "server/net/listener.hpp"
#include "server/notify/outbox_sender.hpp"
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
std::string prepare_database(const std::string& url, const std::string& origin, int demos,
                             const std::optional<store::TokenHash>& owner_phrase, const PrintLine& print_line) {
  store::Connection db{url, store::Waits::unlimited};
  store::migrate(db);
  auth::refresh_name_keys(db);
  create_demos(db, origin, demos, print_line);
  return first_link(db, origin, owner_phrase);
}

backup::Rotation rotation_for(const ServeOptions& options, const std::string& url) {
  const std::filesystem::path data_folder{options.data_dir};
  return {url, options.backup_dir.empty() ? data_folder / "backups" : std::filesystem::path{options.backup_dir},
          options.keep_backups, options.database_url.empty() ? std::optional{data_folder} : std::nullopt};
}

// False if something is still stuck when the time is up.
bool drain(boost::asio::io_context& network, net::Listener& listener, host::Host& host) {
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
  if (options.log_format == "json") logging::use_json();
  const PrintLine print_line = [&](const std::string& line) {
    if (options.log_format == "json") {
      logging::info("{}", line);
    } else {
      std::cerr << line + "\n";
    }
  };
  if (!options.clock_file.empty()) host::read_clock_from(options.clock_file);
  if (!options.dice_seed.empty()) {
    logging::warn("Whoever knows --dice-seed can foresee the dice and cards of new games. Use it only for tests.");
    games::derive_seeds_from(options.dice_seed);
  }
  games::require_time_zones();
  const std::optional<store::TokenHash> owner_phrase = auth::checked_owner_phrase(options.owner_phrase);
  const net::PublicOrigin public_origin{options.public_url};
  if (public_origin.is_secure() && options.limits.trusted_proxies.empty()) {
    logging::warn(
        "The public URL is https, so a proxy stands in front, but --trusted-proxy names none. Until it does, all "
        "players count as one address in the limits on passwords and connections.");
  }
  notify::OutboxSender outbox_sender{options.notices};
  boost::asio::io_context network{1};
  // Caught from here on, so that a signal during the start still stops the private PostgreSQL.
  boost::asio::signal_set signals{network, SIGTERM, SIGINT};
  // Closing the terminal stops the server too, unless it was started with nohup.
  if (std::signal(SIGHUP, SIG_IGN) != SIG_IGN) signals.add(SIGHUP);
  signals.async_wait([&](const boost::system::error_code&, int) { network.stop(); });
  net::Listener listener{network.get_executor(), options.listen, options.limits};

  std::optional<postgres::PrivatePostgres> private_postgres;
  const std::string url =
      options.database_url.empty() ? private_postgres.emplace(options.data_dir).url() : options.database_url;
  const std::string link =
      prepare_database(url, public_origin.origin_or(listener.local_address()), options.demo, owner_phrase, print_line);

  const backup::Rotation rotation = rotation_for(options, url);
  Service service{url, public_origin, server_checks(public_origin, rotation), options, listener};
  host::AlarmScheduler alarm_scheduler{service.host(), network.get_executor(), url};
  alarm_scheduler.start(url);
  host::CommitPoller commit_poller{service.host(), network.get_executor()};
  commit_poller.start();
  listener.start(service.handlers());
  outbox_sender.start(url, public_origin.origin_or(listener.local_address()), public_origin.is_fixed());
  const std::jthread backups = backup::back_up_daily(rotation);
  logging::info("Listening on {}", listener.address());
  announce(link, print_line);
  network.run();

  logging::info("Stopping");
  alarm_scheduler.stop();
  commit_poller.stop();
  const bool drained = drain(network, listener, service.host());
  if (outbox_sender.stop() && drained) return;
  // A thread that waits on the database cannot be joined. Whatever it was storing was never acknowledged.
  logging::warn("Stopping without waiting any longer for the database or a client");
  private_postgres.reset();
  std::_Exit(EXIT_SUCCESS);
}

}  // namespace despatch::cli
