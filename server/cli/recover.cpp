#include <CLI/CLI.hpp>
#include <iostream>
#include <memory>

#include "server/auth/recovery.hpp"
#include "server/cli/database.hpp"
#include "server/cli/serving/serving.hpp"
#include "server/cli/subcommands.hpp"
#include "server/net/public_origin.hpp"

namespace despatch::cli {
namespace {

void recover(const Database& database, const ServeOptions& options, const std::string& name) {
  const std::string origin = net::PublicOrigin{options.public_url}.origin_or(options.listen);
  database.with_connection(
      [&](store::Connection& db) { std::cout << auth::operators_recovery_link(db, origin, name) << '\n'; });
  std::cerr << "The link works once, for a day. When it is used, each of the account's campaigns is told.\n";
}

}  // namespace

void add_recover(CLI::App& app) {
  const auto database = std::make_shared<Database>();
  const auto options = std::make_shared<ServeOptions>();
  const auto name = std::make_shared<std::string>();
  CLI::App* command = app.add_subcommand("recover", "Print a link with which a member sets a new password");
  command->add_option("NAME", *name, "The name of the account")->required();
  database->add_options(*command);
  command->add_option("--public-url", options->public_url, "The address that players open")
      ->envname("DESPATCHBOX_PUBLIC_URL")
      ->type_name("URL");
  command->callback([database, options, name] { recover(*database, *options, *name); });
}

}  // namespace despatch::cli
