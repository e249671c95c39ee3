#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <chrono>
#include <map>
#include <memory>

#include "server/cli/scenario_file.hpp"
#include "server/cli/subcommands.hpp"
#include "tools/simulation/battle_odds.hpp"

namespace despatch::cli {
namespace {

struct BattleOptions {
  std::vector<std::string> imperial;
  std::vector<std::string> native;
  bool square = false;
  Tactic imperial_plan = Tactic::line;
  std::optional<Tactic> native_plan;
  Cover cover = Cover::open;
  Cover native_cover = Cover::open;
  std::optional<Party> attacker;
  std::optional<Party> skilled;
  bool rough = false;
  int runs = 1000;
  std::uint64_t seed = 1;
  bool json = false;
  bool story = false;
  std::string scenario;
};

// Nobody breaks off, so that the odds are those of a fight to the finish.
simulation::Trial trial_from(const Scenario& scenario, const BattleOptions& options) {
  tactics::Match match{simulation::array_of(scenario, Party::imperial, options.imperial),
                       simulation::array_of(scenario, Party::native, options.native),
                       options.attacker.value_or(options.native_cover == Cover::open ? Party::native : Party::imperial),
                       {.rough = options.rough}};
  match.imperial.works = options.cover;
  match.native.works = options.native_cover;
  std::vector<Plan> native = tactics::good_plans(scenario.tactics, match, Party::native);
  if (options.native_plan) native = {{*options.native_plan}};
  for (Plan& plan : native) plan.break_off = BreakOff::never;
  return {match, {options.square ? Tactic::square : options.imperial_plan}, native, options.seed, options.skilled};
}

void battle(const BattleOptions& options) {
  const Scenario scenario = scenario_from(options.scenario);
  const simulation::Trial trial = trial_from(scenario, options);
  const auto start = std::chrono::steady_clock::now();
  const simulation::Odds odds = simulation::odds_of(scenario.tactics, trial, options.runs);
  const double seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  const auto telling = options.story ? tactics::Telling::with_story : tactics::Telling::result_only;
  const std::vector<std::string> story = simulation::run_of(scenario.tactics, trial, 0, telling).story;
  fmt::print(
      "{}", options.json ? simulation::json_report(trial, odds, seconds, story) : simulation::text_report(odds, story));
}

template <class Word, class Target>
CLI::Option* add_choice(CLI::App& command, const char* name, Target& target, const std::map<std::string, Word>& words,
                        const char* help) {
  const auto choose = [&target, words](const std::string& word) { target = words.at(word); };
  return command.add_option_function<std::string>(name, choose, help)->type_name("WORD")->check(CLI::IsMember{words});
}

void add_circumstances(CLI::App& command, BattleOptions& options) {
  const std::map<std::string, Cover> covers{
      {"open", Cover::open}, {"improvised", Cover::improvised}, {"prepared", Cover::prepared}};
  const std::map<std::string, Party> parties{{"imperial", Party::imperial}, {"native", Party::native}};
  CLI::Option* const square = command.add_flag("--square", options.square, "The Imperial side forms square");
  add_choice(command, "--cover", options.cover, covers, "What the Imperial side stands behind; open by default");
  add_choice<Tactic>(
      command, "--imperial-plan", options.imperial_plan,
      {{"square", Tactic::square}, {"line", Tactic::line}, {"cover", Tactic::cover}, {"night", Tactic::night}},
      "Line by default")
      ->excludes(square);
  add_choice<Tactic>(command, "--native-plan", options.native_plan,
                     {{"rush", Tactic::rush},
                      {"envelop", Tactic::envelop},
                      {"skirmish", Tactic::skirmish},
                      {"ambush", Tactic::ambush}},
                     "By default the plans that suit them, in turn");
  add_choice(command, "--native-cover", options.native_cover, covers, "What the natives stand behind; open by default");
  add_choice(command, "--attacker", options.attacker, parties, "By default the natives, unless they have cover");
  add_choice(command, "--skilled", options.skilled, parties,
             "That side is commanded round by round, and the other follows its plan");
  command.add_flag("--rough", options.rough, "Fight on rough ground");
}

}  // namespace

void add_battle(CLI::App& app) {
  const auto options = std::make_shared<BattleOptions>();
  CLI::App* command = app.add_subcommand("battle", "Fight a quick battle many times, and report the odds");
  const auto add_side = [&](const char* name, std::vector<std::string>& entries, const char* help) {
    command->add_option(name, entries, help)->type_name("PEOPLE:ARM:FIGURES")->required();
  };
  add_side("--imperial", options->imperial, "Imperial troops; repeat it for each kind");
  add_side("--native", options->native, "Native troops; repeat it for each kind");
  add_circumstances(*command, *options);
  command->add_option("--runs", options->runs, "How many times to fight it")
      ->type_name("N")
      ->capture_default_str()
      ->check(CLI::Range(1, 10'000'000).description(""));
  command->add_option("--seed", options->seed, "A whole number; the same one fights the same battles")
      ->type_name("S")
      ->capture_default_str();
  command->add_flag("--story", options->story, "Also tell the story of the first run");
  command->add_flag("--json", options->json, "Print one line of JSON");
  command->add_option("--scenario", options->scenario, "Use the peoples and tables of this file or built-in scenario")
      ->type_name("FILE")
      ->check(names_a_scenario());
  command->footer(
      "Examples:\n"
      "  despatchbox battle --imperial british:infantry:140 --native dervish:infantry:300 --square\n"
      "  despatchbox battle --imperial british:infantry:14 --native zulu:infantry:350 --cover prepared --story");
  command->callback([options] { battle(*options); });
}

}  // namespace despatch::cli
