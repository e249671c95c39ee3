#include "server/cli/command_line.hpp"

#include <sodium.h>

#include <CLI/CLI.hpp>
#include <cstdlib>

#include "server/cli/subcommands.hpp"
#include "server/log/log.hpp"

namespace despatch::cli {

int run(int argc, char** argv) {
  try {
    logging::start();
    if (sodium_init() < 0) throw std::runtime_error("There is no source of random numbers.");

    CLI::App app{"Despatch Box runs a colonial campaign for a wargames club.", "despatchbox"};
    app.set_version_flag("--version", "despatchbox " DESPATCH_VERSION);
    app.require_subcommand(1);
    app.footer(
        "Examples:\n"
        "  despatchbox serve --demo 1\n"
        "  despatchbox backup --help\n"
        "  despatchbox scenario export > ours.json\n\n"
        "Run `despatchbox SUBCOMMAND --help` for a subcommand's options.");
    add_serve(app);
    add_recover(app);
    add_owner(app);
    add_backup(app);
    add_restore(app);
    add_campaign_export(app);
    add_campaign_import(app);
    add_simulate(app);
    add_battle(app);
    add_rules_case(app);
    add_scenario(app);
    add_verify(app);
    CLI11_PARSE(app, argc, argv);
    return EXIT_SUCCESS;
  } catch (const std::exception& error) {
    logging::error("{}", error.what());
    return EXIT_FAILURE;
  }
}

}  // namespace despatch::cli
