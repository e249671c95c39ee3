#include <CLI/CLI.hpp>
#include <iostream>
#include <memory>

#include "server/cli/database.hpp"
#include "server/cli/subcommands.hpp"
#include "server/store/accounts.hpp"

namespace despatch::cli {

void add_owner(CLI::App& app) {
  const auto database = std::make_shared<Database>();
  const auto name = std::make_shared<std::string>();
  CLI::App* command = app.add_subcommand("owner", "Make an account the server's owner, in place of the present one");
  command->add_option("NAME", *name, "The name of the account")->required();
  database->add_options(*command);
  command->callback([database, name] {
    database->with_connection([&](store::Connection& db) {
      const lobby::Account account = auth::account_named(db, *name);
      db.transaction([&] { store::make_owner(db, account.id); });
      std::cout << account.name << " now owns this server.\n";
    });
  });
}

}  // namespace despatch::cli
