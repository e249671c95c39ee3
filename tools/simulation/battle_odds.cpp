#include "tools/simulation/battle_odds.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <iterator>
#include <nlohmann/json.hpp>
#include <numeric>
#include <stdexcept>
#include <string_view>

#include "core/rules/battles/one_off_online.hpp"
#include "core/tactics/mechanics/forces.hpp"

namespace despatch::simulation {
namespace {

constexpr Figures largest_army{1'000'000};

template <class Item>
const Item& named(const std::vector<Item>& items, std::string_view name, std::string_view entry,
                  std::string_view what) {
  std::vector<std::string_view> names;
  for (const Item& item : items) {
    if (item.id.text() == name) return item;
    names.emplace_back(item.id.text());
  }
  throw std::runtime_error(
      fmt::format(R"("{}": "{}" is not {}. Choose from {}.)", entry, name, what, fmt::join(names, ", ")));
}

Figures figures_in(std::string_view number, std::string_view entry) {
  Figures figures;
  const char* const end = std::to_address(number.end());
  const auto [stop, error] = std::from_chars(std::to_address(number.begin()), end, figures.value);
  if (error == std::errc{} && stop == end && figures > Figures{} && figures <= largest_army) return figures;
  throw std::runtime_error(
      fmt::format(R"("{}": the figures must be a whole number from 1 to {}.)", entry, largest_army.value));
}

int casualties_in(const std::vector<Casualties>& counts) {
  return inflicted(std::accumulate(counts.begin(), counts.end(), Casualties{})).value;
}

double mean(std::int64_t sum, const Odds& odds) { return static_cast<double>(sum) / odds.runs; }

tactics::Verdict commanded_battle(const Tactics& tables, field::State state, Party skilled, std::uint64_t seed,
                                  tactics::Telling telling) {
  std::vector<field::Frame> frames;
  while (!state.finish) {
    tactics::RoundOrders orders;
    const int number = state.round;
    const tactics::Stride stride = tactics::stride_by_post(number);
    (skilled == Party::imperial ? orders.imperial : orders.native) =
        tactics::suggest_orders(tables, tactics::sight_of(tables, state, skilled), stride);
    // The high bits keep a round's dice apart from the ground's, and from those of other runs.
    const std::uint64_t dice = seed + ((std::uint64_t{1} + number) << 56U);
    tactics::Round round = tactics::play_round(tables, std::move(state), orders, dice, stride);
    state = std::move(round.state);
    if (telling == tactics::Telling::with_story) std::ranges::move(round.frames, std::back_inserter(frames));
  }
  return tactics::verdict_of(tables, state, std::move(frames));
}

}  // namespace

tactics::Array array_of(const Scenario& scenario, Party party, const std::vector<std::string>& entries) {
  const bool imperial = party == Party::imperial;
  const std::vector<tactics::People> peoples = tactics::peoples(scenario, party);
  std::vector<OneOffTroops> troops;
  Figures all;
  for (const std::string_view entry : entries) {
    if (std::ranges::count(entry, ':') != 2)
      throw std::runtime_error(fmt::format(R"("{}" should read PEOPLE:ARM:FIGURES.)", entry));
    const std::size_t first = entry.find(':');
    const std::size_t last = entry.rfind(':');
    const auto& people =
        named(peoples, entry.substr(0, first), entry, imperial ? "an Imperial people" : "a native people");
    const Arm& arm = named(scenario.arms, entry.substr(first + 1, last - first - 1), entry, "an arm");
    const Figures figures = figures_in(entry.substr(last + 1), entry);
    all += figures;
    if (all > largest_army)
      throw std::runtime_error(fmt::format("A side may have {} figures at most.", largest_army.value));
    troops.push_back({people.id, arm.id, figures});
  }
  return rules::array_of(scenario, party, troops);
}

tactics::Verdict run_of(const Tactics& tables, const Trial& trial, int run, tactics::Telling telling) {
  // An odd multiplier this large keeps the runs of neighbouring seeds apart.
  const std::uint64_t seed = (trial.seed * 0xd1342543de82ef95U) + run;
  const tactics::Plans plans{trial.imperial, trial.native.at((trial.seed + run) % trial.native.size())};
  if (!trial.skilled) return tactics::quick_battle(tables, trial.match, plans, seed, telling);
  return commanded_battle(tables, tactics::set_up(tables, trial.match, plans, seed), *trial.skilled, seed, telling);
}

Odds odds_of(const Tactics& tables, const Trial& trial, int runs) {
  Odds odds{.runs = runs};
  for (int run = 0; run < runs; ++run) {
    const tactics::Verdict verdict = run_of(tables, trial, run, tactics::Telling::result_only);
    odds.imperial_wins += verdict.victor == Victor::imperial ? 1 : 0;
    odds.native_wins += verdict.victor == Victor::native ? 1 : 0;
    odds.draws += verdict.victor == Victor::draw ? 1 : 0;
    odds.turns += verdict.turns;
    odds.imperial_casualties += casualties_in(verdict.imperial);
    odds.native_casualties += casualties_in(verdict.native);
  }
  return odds;
}

std::string json_report(const Trial& trial, const Odds& odds, double seconds, const std::vector<std::string>& story) {
  nlohmann::ordered_json report{{"runs", odds.runs},
                                {"imperial_wins", odds.imperial_wins},
                                {"native_wins", odds.native_wins},
                                {"draws", odds.draws},
                                {"imperial_guns", trial.match.imperial.guns},
                                {"native_guns", trial.match.native.guns},
                                {"mean_turns", mean(odds.turns, odds)},
                                {"mean_imperial_casualties", mean(odds.imperial_casualties, odds)},
                                {"mean_native_casualties", mean(odds.native_casualties, odds)},
                                {"seconds", seconds}};
  if (!story.empty()) report["story"] = story;
  return report.dump() + "\n";
}

std::string text_report(const Odds& odds, const std::vector<std::string>& story) {
  std::string report = story.empty() ? "" : fmt::format("{}\n\n", fmt::join(story, "\n"));
  const auto row = [&](std::string_view label, int count) {
    report += fmt::format("{:<14}{:>9}{:>7.1f}%\n", label, count, 100 * mean(count, odds));
  };
  row("Imperial wins", odds.imperial_wins);
  row("Native wins", odds.native_wins);
  row("Draws", odds.draws);
  return report +
         fmt::format("On average it lasts {:.1f} turns. {:.1f} Imperial and {:.1f} native figures fall or rout.\n",
                     mean(odds.turns, odds), mean(odds.imperial_casualties, odds), mean(odds.native_casualties, odds));
}

}  // namespace despatch::simulation
