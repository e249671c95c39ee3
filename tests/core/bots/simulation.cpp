#include <doctest/doctest.h>

#include <nlohmann/json.hpp>

#include "tools/cases/setup.hpp"
#include "tools/simulation/all_cores.hpp"
#include "tools/simulation/report.hpp"

namespace despatch::test {
namespace {

using bots::Style;

simulation::Totals simulated(bots::Styles styles, int campaigns, int months, std::uint64_t seed = 1) {
  const auto world =
      std::make_shared<const World>(cases::built_in_scenario(), Settings{.months = months, .members = 6});
  simulation::Totals totals;
  for (int number = 1; number <= campaigns; ++number) simulation::play_campaign(world, {styles}, seed, number, totals);
  return totals;
}

double imperial_share(bots::Styles styles) {
  const simulation::Totals totals = simulated(styles, 6, 48);
  CHECK(totals.finished == 6);
  const simulation::Wars wars = totals.all_wars();
  REQUIRE(wars.imperial_wins + wars.native_wins >= 8);
  return static_cast<double>(wars.imperial_wins) / (wars.imperial_wins + wars.native_wins);
}

}  // namespace

TEST_CASE("on either side the sensible player wins 70% of decided wars against the random one") {
  CHECK(imperial_share({Style::sensible, Style::random}) >= 0.7);
  CHECK(imperial_share({Style::random, Style::sensible}) <= 0.3);
}

TEST_CASE("a seed repeats its campaigns, and another does not") {
  const auto report = [](std::uint64_t seed) {
    return simulation::json_report({simulated({Style::random, Style::random}, 1, 12, seed)});
  };
  const std::string first = report(1);
  CHECK(report(1) == first);
  CHECK(report(2) != first);
}

TEST_CASE("the report gives rates for the months played") {
  const simulation::Totals totals{.campaigns = 4,
                                  .finished = 4,
                                  .months = 24,
                                  .outbreaks = 11,
                                  .battles = 3,
                                  .hopeful_battles = 2,
                                  .bankruptcies = 1,
                                  .wars = {{AreaId{"north"}, {4, 1, 2}}, {AreaId{"south"}, {1, 0, 1}}},
                                  .posts = {{PostId{"first"}, {24, 18, 10, simulation::parts_of_a_win * 9 / 4}},
                                            {PostId{"second"}, {24, 6, 2, simulation::parts_of_a_win * 3 / 4}}}};
  const auto report = nlohmann::json::parse(simulation::json_report({totals, 0.5}));
  CHECK(report["campaigns"] == 4);
  CHECK(report["finished"] == 4);
  CHECK(report["outbreaks_per_year"] == 5.5);
  CHECK(report["wars_per_year"] == 2.5);
  CHECK(report["battles_per_year"] == 1.5);
  CHECK(report["bankrupt_share"] == 0.25);
  CHECK(report["native_win_share"] == 0.75);
  CHECK(report["seconds"] == 0.5);
  CHECK(report["hopeful_battle_share"] == 0.667);
  CHECK(report["posts"]["first"]["fair_shares"] == 1.5);
  CHECK(report["posts"]["second"]["say_share"] == 0.25);
}

TEST_CASE("all cores give the totals that one does") {
  const auto world = std::make_shared<const World>(cases::built_in_scenario(), Settings{.months = 12, .members = 6});
  const simulation::Totals shared = simulation::on_all_cores(
      4, [&](int number, simulation::Totals& own) { simulation::play_campaign(world, {}, 1, number, own); });
  CHECK(simulation::json_report({shared}) == simulation::json_report({simulated({}, 4, 12)}));
}

}  // namespace despatch::test
