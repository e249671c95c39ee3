#pragma once

namespace CLI {
class App;
}  // namespace CLI

// Each adds its options and the callback that runs it. A callback reports failure by throwing.
namespace despatch::cli {

void add_serve(CLI::App& app);
void add_recover(CLI::App& app);
void add_owner(CLI::App& app);
void add_backup(CLI::App& app);
void add_restore(CLI::App& app);
void add_campaign_export(CLI::App& app);
void add_campaign_import(CLI::App& app);
void add_simulate(CLI::App& app);
void add_battle(CLI::App& app);
void add_rules_case(CLI::App& app);
void add_scenario(CLI::App& app);
void add_verify(CLI::App& app);

}  // namespace despatch::cli
