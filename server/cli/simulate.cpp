#include <fmt/format.h>
#include <unistd.h>

#include <CLI/CLI.hpp>
#include <chrono>
#include <memory>

#include "core/rules/engine/founding.hpp"
#include "server/cli/scenario_file.hpp"
#include "server/cli/subcommands.hpp"
#include "tools/simulation/pace.hpp"
#include "tools/simulation/report.hpp"

namespace despatch::cli {
namespace {

struct SimulateOptions {
  int campaigns = 100;
  std::uint64_t seed = 1;
  bool json = false;
  Settings settings;
  std::int64_t extra_budget = 0;
  bool paid_raising = false;
  std::string fog = "hidden";
  std::string imperial = "sensible";
  std::string native = "sensible";
  std::string scenario;
  std::string pace;
  simulation::Habits habits;
};

Settings settings_from(const SimulateOptions& options) {
  Settings settings = options.settings;
  settings.fog = options.fog == "counters" ? Fog::counters : Fog::hidden;
  settings.extra_budget = Pounds{options.extra_budget};
  settings.paid_raising = options.paid_raising;
  if (const auto objection = rules::check_settings(settings)) throw std::runtime_error(objection->message);
  return settings;
}

simulation::Habits habits_from(const SimulateOptions& options) {
  simulation::Habits habits = options.habits;
  if (options.pace == "live") habits.pace = Tempo::live;
  if (options.pace == "weekly") habits.pace = Tempo::weekly;
  return habits;
}

void simulate(const SimulateOptions& options) {
  const auto world = std::make_shared<const World>(scenario_from(options.scenario), settings_from(options));
  const auto style = [](const std::string& name) {
    return name == "random" ? bots::Style::random : bots::Style::sensible;
  };
  const bots::Styles styles{style(options.imperial), style(options.native)};
  const bool watched = isatty(STDERR_FILENO) == 1;
  const auto start = std::chrono::steady_clock::now();
  simulation::Totals totals;
  simulation::Timings timings;
  for (int number = 1; number <= options.campaigns; ++number) {
    if (watched) fmt::print(stderr, "\rCampaign {} of {}", number, options.campaigns);
    try {
      if (options.pace.empty()) {
        simulation::play_campaign(world, styles, options.seed, number, totals);
      } else {
        simulation::time_campaign(world, styles, habits_from(options), options.seed, number, timings);
      }
    } catch (const std::exception& error) {
      throw std::runtime_error(fmt::format("Campaign {} of seed {}: {}", number, options.seed, error.what()));
    }
  }
  const double seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  if (watched) fmt::print(stderr, "\r\033[K");
  if (!options.pace.empty())
    return fmt::print("{}", options.json ? simulation::json_report(timings) : simulation::table_report(timings));
  fmt::print("{}", options.json ? simulation::json_report(totals, seconds)
                                : simulation::table_report(*world, totals, seconds));
  if (totals.finished < totals.campaigns)
    throw std::runtime_error(fmt::format("Campaigns that did not end: {}.", totals.campaigns - totals.finished));
}

}  // namespace

void add_simulate(CLI::App& app) {
  const auto options = std::make_shared<SimulateOptions>();
  CLI::App* command = app.add_subcommand("simulate", "Let bots play whole campaigns in memory, and report the figures");
  const auto add = [&](const char* name, auto& value, const char* kind, const char* help) {
    return command->add_option(name, value, help)->type_name(kind)->capture_default_str();
  };
  const CLI::IsMember players{{"sensible", "random"}};
  add("--campaigns", options->campaigns, "N", "How many to play")->check(CLI::Range(1, 1'000'000).description(""));
  add("--seed", options->seed, "S", "A whole number; the same one plays the same campaigns");
  command->add_flag("--json", options->json, "Print one line of JSON instead of tables");
  add("--imperial", options->imperial, "PLAYER", "Who plays the House and the generals")->check(players);
  add("--native", options->native, "PLAYER", "Who leads the natives")->check(players);
  add("--months", options->settings.months, "N", "The length of a campaign");
  command->add_option("--members", options->settings.members, "The size of the club; by default one for each post")
      ->type_name("N");
  add("--fog", options->fog, "FOG", "Whether native positions are shown")->check(CLI::IsMember{{"hidden", "counters"}});
  add("--extra-budget", options->extra_budget, "POUNDS", "Added to each year's budget");
  command->add_flag("--paid-raising", options->paid_raising, "A new unit costs a unit's worth of replacements");
  add("--scenario", options->scenario, "FILE", "Play this file, or the built-in scenario of this id")
      ->check(names_a_scenario());
  CLI::Option* const pace =
      add("--pace", options->pace, "PACE", "Report instead how many days a month takes a club at this pace")
          ->check(CLI::IsMember{{"live", "daily", "weekly"}});
  add("--looks", options->habits.looks_a_day, "N", "How often each member looks in, a day")
      ->check(CLI::Range(1, 100).description(""))
      ->needs(pace);
  command->add_flag("--spy-first", options->habits.spy_first, "The Prime Minister moves nothing until his spy answers")
      ->needs(pace);
  command->footer(
      "Examples:\n"
      "  despatchbox simulate --campaigns 100 --seed 1\n"
      "  despatchbox simulate --pace daily --campaigns 20\n"
      "  despatchbox simulate --imperial random --extra-budget 100000 --json");
  command->callback([options] { simulate(*options); });
}

}  // namespace despatch::cli
