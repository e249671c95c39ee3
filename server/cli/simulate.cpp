#include <fmt/format.h>
#include <unistd.h>

#include <CLI/CLI.hpp>
#include <chrono>
#include <memory>

#include "core/rules/engine/founding.hpp"
#include "server/cli/scenario_file.hpp"
#include "server/cli/subcommands.hpp"
#include "tools/simulation/all_cores.hpp"
#include "tools/simulation/pace.hpp"
#include "tools/simulation/report.hpp"

namespace despatch::cli {
namespace {

struct SimulateOptions {
  int campaigns = 100;
  std::uint64_t seed = 1;
  bool json = false;
  bool strategies = false;
  bool time_decisions = false;
  Settings settings;
  std::optional<int> months;
  std::int64_t extra_budget = 0;
  bool paid_raising = false;
  std::string fog = "hidden";
  std::string imperial = "sensible";
  std::string native = "sensible";
  std::string scenario;
  std::string pace;
  std::string post;
  simulation::Habits habits;
};

Settings settings_from(const SimulateOptions& options, const Scenario& scenario) {
  Settings settings = options.settings;
  settings.months = options.months.value_or(scenario.about ? scenario.about->months : settings.months);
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

bots::Styles styles_from(const SimulateOptions& options) {
  const auto style = [](const std::string& name) {
    return name == "random" ? bots::Style::random : bots::Style::sensible;
  };
  bots::Styles styles = options.imperial == "spendthrift" ? simulation::spendthrift_government() : bots::Styles{};
  styles.imperial = style(options.imperial);
  styles.native = style(options.native);
  return styles;
}

// Shows its progress to whoever is watching, and names the campaign in any fault.
void play_one(const SimulateOptions& options, int number, const std::function<void()>& play) try {
  if (isatty(STDERR_FILENO) == 1) fmt::print(stderr, "\rCampaign {} of {}\033[K", number, options.campaigns);
  play();
  if (isatty(STDERR_FILENO) == 1) fmt::print(stderr, "\r\033[K");
} catch (const std::exception& error) {
  throw std::runtime_error(fmt::format("Campaign {} of seed {}: {}", number, options.seed, error.what()));
}

void time_the_months(const std::shared_ptr<const World>& world, const SimulateOptions& options) {
  simulation::Timings timings;
  for (int number = 1; number <= options.campaigns; ++number) {
    play_one(options, number, [&] {
      simulation::time_campaign(world, styles_from(options), habits_from(options), options.seed, number, timings);
    });
  }
  fmt::print("{}", options.json ? simulation::json_report(timings) : simulation::table_report(timings));
}

std::optional<PostId> post_from(const SimulateOptions& options, const Scenario& scenario) {
  if (options.post.empty()) return {};
  std::vector<std::string_view> ids;
  for (const Post& post : scenario.posts) ids.push_back(post.id.text());
  if (has(ids, options.post)) return PostId{options.post};
  throw std::runtime_error(fmt::format(R"(--post: "{}" is not one of {}.)", options.post, fmt::join(ids, ", ")));
}

void count_the_results(const std::shared_ptr<const World>& world, const SimulateOptions& options) {
  const std::optional<PostId> post = post_from(options, world->scenario());
  const auto play_all = [&](const simulation::Players& players) {
    return simulation::on_all_cores(options.campaigns, [&](int number, simulation::Totals& own) {
      play_one(options, number, [&] {
        if (options.time_decisions) return simulation::time_decisions(world, players, options.seed, number, own);
        simulation::play_campaign(world, players, options.seed, number, own);
      });
    });
  };
  const auto start = std::chrono::steady_clock::now();
  simulation::Results results{play_all({styles_from(options)})};
  results.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  if (options.strategies)
    results.strategies = simulation::try_strategies(*world, results.totals, styles_from(options), post, play_all);
  fmt::print("{}", options.json ? simulation::json_report(results) : simulation::table_report(*world, results));
  if (const int unfinished = results.totals.campaigns - results.totals.finished; unfinished > 0)
    throw std::runtime_error(fmt::format("Campaigns that did not end: {}.", unfinished));
}

void simulate(const SimulateOptions& options) {
  const Scenario scenario = scenario_from(options.scenario);
  const auto world = std::make_shared<const World>(scenario, settings_from(options, scenario));
  options.pace.empty() ? count_the_results(world, options) : time_the_months(world, options);
}

}  // namespace

void add_simulate(CLI::App& app) {
  const auto options = std::make_shared<SimulateOptions>();
  CLI::App* command = app.add_subcommand("simulate", "Let bots play whole campaigns in memory, and report the figures");
  const auto add = [&](const char* name, auto& value, const char* kind, const char* help) {
    return command->add_option(name, value, help)->type_name(kind)->capture_default_str();
  };
  add("--campaigns", options->campaigns, "N", "How many to play")->check(CLI::Range(1, 1'000'000).description(""));
  add("--seed", options->seed, "S", "A whole number; the same one plays the same campaigns");
  command->add_flag("--json", options->json, "Print one line of JSON instead of tables");
  add("--imperial", options->imperial, "PLAYER", "Who plays the House and the generals")
      ->check(CLI::IsMember{{"sensible", "random", "spendthrift"}});
  add("--native", options->native, "PLAYER", "Who leads the natives")->check(CLI::IsMember{{"sensible", "random"}});
  command->add_option("--months", options->months, "The length of a campaign; by default the scenario's, or 48")
      ->type_name("N");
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
  CLI::Option* const strategies =
      command->add_flag("--strategies", options->strategies, "Also play each cheap strategy from each post")
          ->excludes(pace);
  add("--post", options->post, "ID", "Play them from this post alone")->needs(strategies);
  command->add_flag("--time-decisions", options->time_decisions, "Also report the longest that any bot thought")
      ->excludes(pace)
      ->excludes(strategies);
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
