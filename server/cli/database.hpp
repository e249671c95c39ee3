#pragma once

#include <CLI/CLI.hpp>
#include <functional>
#include <string>

#include "server/auth/credentials.hpp"
#include "server/postgres/private_postgres.hpp"
#include "server/store/migrations.hpp"

namespace despatch::cli {

// Where a subcommand finds a server's data, whether or not the server is running.
struct Database {
  void add_options(CLI::App& command) {
    CLI::Option* folder = command.add_option("--data-dir", data_dir, "The server's data folder");
    folder->envname("DESPATCHBOX_DATA_DIR")->type_name("DIR")->capture_default_str();
    CLI::Option* instead = command.add_option("--database-url", url, "The server's database");
    instead->envname("DESPATCHBOX_DATABASE_URL")->type_name("URL")->excludes(folder);
  }

  // Calls `use` with a URL.
  void with_url(const std::function<void(const std::string&)>& use) const {
    if (!url.empty()) return use(url);
    postgres::with_database(data_dir, use);
  }

  // It migrates nothing, because a server of another version may be using the database.
  void with_connection(const std::function<void(store::Connection&)>& use) const {
    with_url([&](const std::string& address) {
      store::Connection db{address, store::Waits::unlimited};
      if (const auto schema = store::schema_of(db); schema != store::known_schema()) {
        throw std::runtime_error(schema < store::known_schema()
                                     ? "Run `despatchbox serve` on that database first, to bring it up to this version."
                                     : "The database is newer than this program. Run a newer despatchbox.");
      }
      auth::refresh_name_keys(db);
      use(db);
    });
  }

  std::string data_dir = "data";
  std::string url;
};

}  // namespace despatch::cli
