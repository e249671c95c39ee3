#include <fmt/format.h>

#include <memory>

#include "server/backup/backup.hpp"
#include "server/cli/database.hpp"
#include "server/cli/subcommands.hpp"

namespace despatch::cli {
namespace {

struct BackupOptions {
  Database database;
  std::string file;
};

void run_backup(const BackupOptions& options) {
  options.database.with_url([&](const std::string& url) {
    const backup::RowCount rows = backup::back_up(url, options.file);
    fmt::print("Backed up {} rows to {}. The file holds every secret of every campaign.\n", rows.value, options.file);
  });
}

void run_restore(const BackupOptions& options) {
  backup::check_backup(options.file);  // Before a data folder is made for it.
  const Database& database = options.database;
  std::optional<postgres::PrivatePostgres> private_postgres;
  const std::string url = database.url.empty() ? private_postgres.emplace(database.data_dir).url() : database.url;
  fmt::print("Restored {} rows. Everybody must sign in again, and each club is told which of its links work.\n",
             backup::restore(url, options.file).value);
}

}  // namespace

void add_backup(CLI::App& app) {
  const auto options = std::make_shared<BackupOptions>();
  CLI::App* command = app.add_subcommand("backup", "Write the whole database to a file, even while it is served");
  command->add_option("FILE", options->file, "The file to write")->required();
  options->database.add_options(*command);
  command->footer(
      "Examples:\n"
      "  despatchbox backup club.jsonl --data-dir data\n"
      "  despatchbox backup club.jsonl --database-url postgresql:///club");
  command->callback([options] { run_backup(*options); });
}

void add_restore(CLI::App& app) {
  const auto options = std::make_shared<BackupOptions>();
  CLI::App* command = app.add_subcommand("restore", "Load a backup into a new data folder or an empty database");
  command->add_option("FILE", options->file, "The backup")->required()->check(CLI::ExistingFile);
  options->database.add_options(*command);
  command->footer(
      "Examples:\n"
      "  despatchbox restore data/backups/daily-2030-01-07.jsonl --data-dir restored\n"
      "  despatchbox restore club.jsonl --database-url postgresql:///empty");
  command->callback([options] { run_restore(*options); });
}

}  // namespace despatch::cli
