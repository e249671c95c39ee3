// The subcommands that work on a club's files: its scenario, and a campaign's record.

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <memory>

#include "core/text/words.hpp"
#include "protocol/stored/built_in.hpp"
#include "protocol/stored/record/record.hpp"
#include "protocol/stored/scenario_file.hpp"
#include "server/cli/file_bytes.hpp"
#include "server/cli/scenario_file.hpp"
#include "server/cli/subcommands.hpp"

namespace despatch::cli {
namespace {

[[noreturn]] void fail_with(const std::string& path, const scenario::Faults& faults) {
  for (const scenario::Fault& fault : faults) fmt::print("{}: {}\n", path, describe(fault));
  fmt::print("{}.\n", words::counted(static_cast<int>(faults.size()), "fault"));
  throw CLI::RuntimeError{};
}

void check_scenario(const std::string& path) {
  const auto loaded = scenario::load(file_bytes(path));
  if (const auto* faults = std::get_if<scenario::Faults>(&loaded)) fail_with(path, *faults);
  const auto& sound = std::get<Scenario>(loaded);
  fmt::print("\"{}\" can be played. Areas: {}. Boxes: {}. Posts: {}. Cards: {}.\n", sound.name, sound.areas.size(),
             sound.map.boxes.size(), sound.posts.size(), sound.cards.size());
}

void verify_record(const std::string& path, const std::optional<std::string>& noted_hash) {
  const record::Verdict verdict = record::verify(file_bytes(path), noted_hash);
  if (!verdict.faults.empty()) fail_with(path, verdict.faults);
  fmt::print("All {} rolls follow from the seed, and so do the dice shown in {} other events.\n", verdict.rolls,
             verdict.results);
  if (verdict.battles > 0)
    fmt::print("Battles fought again, each with the same course and result: {}.\n", verdict.battles);
  if (verdict.battles_on_trust > 0) {
    fmt::print("Quick battles NOT checked, because they have no replay: {}. Only release 0.1.0 left none.\n",
               verdict.battles_on_trust);
  }
  fmt::print("The seed's hash is {}{}\n", verdict.hash,
             noted_hash ? ", as you noted." : ". Compare it with the one shown at the start, or give that as --hash.");
}

void add_export(CLI::App& parent) {
  const auto id = std::make_shared<std::string>(scenario::standard_id);
  CLI::App* command = parent.add_subcommand("export", "Print a built-in scenario, to start your own from");
  command->add_option("NAME", *id, "Which one")->check(CLI::IsMember(scenario::built_in_ids()))->capture_default_str();
  command->callback([id] { fmt::print("{}", scenario::built_in_text(*id).value()); });
}

void list_scenarios() {
  for (const std::string& id : scenario::built_in_ids()) {
    const Scenario built_in = scenario_from(id);
    fmt::print("{:<18} {} ({}, {})\n", id, built_in.name,
               words::counted(static_cast<int>(built_in.areas.size()), "area"),
               words::counted(static_cast<int>(built_in.posts.size()), "post"));
  }
}

}  // namespace

void add_scenario(CLI::App& app) {
  CLI::App* parent = app.add_subcommand("scenario", "List or export the built-in scenarios, or check your own");
  parent->require_subcommand(1);
  parent->footer("Example:\n  despatchbox scenario export > ours.json\n  despatchbox scenario check ours.json");
  parent->add_subcommand("list", "List the built-in scenarios by their ids")->callback(list_scenarios);
  add_export(*parent);
  const auto path = std::make_shared<std::string>();
  CLI::App* check = parent->add_subcommand("check", "List every fault in a scenario file");
  check->add_option("FILE", *path, "The scenario")->required()->check(CLI::ExistingFile);
  check->callback([path] { check_scenario(*path); });
}

void add_verify(CLI::App& app) {
  const auto path = std::make_shared<std::string>();
  const auto hash = std::make_shared<std::string>();
  CLI::App* command = app.add_subcommand("verify", "Check the dice in the record of an ended campaign");
  command->add_option("FILE", *path, "The record")->required()->check(CLI::ExistingFile);
  const CLI::Option* noted = command->add_option("--hash", *hash, "The seed's hash, as you noted it at the start");
  command->callback(
      [path, hash, noted] { verify_record(*path, noted->empty() ? std::nullopt : std::optional{*hash}); });
}

}  // namespace despatch::cli
