#pragma once

#include <CLI/CLI.hpp>
#include <functional>
#include <string>

#include "server/postgres/private_postgres.hpp"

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

  std::string data_dir = "data";
  std::string url;
};

}  // namespace despatch::cli
