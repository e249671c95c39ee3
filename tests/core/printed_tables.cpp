#include <doctest/doctest.h>
#include <fmt/core.h>

#include <sstream>
#include <string>

#include "tools/cases/setup.hpp"

// The scenario's figures beside the rulebook's. What they do in play is proved by the cases in tests/rules.
namespace despatch::test {
namespace {

using Chart = std::map<std::string, std::string>;

const Scenario& scenario() { return cases::built_in_scenario(); }

template <class Item, class Write>
void compare(const std::vector<Item>& items, const Chart& printed, Write write) {
  CHECK(items.size() == printed.size());
  for (const Item& item : items) {
    INFO(item.id.text());
    CHECK(write(item) == printed.at(std::string{item.id.text()}));
  }
}

std::string by_die(const std::vector<Strength>& row) {
  std::string text;
  for (const Strength& cell : row) {
    text += fmt::format("{}{}/{}", text.empty() ? "" : " ", figures_of(cell, ArmId{"infantry"}).value,
                        figures_of(cell, ArmId{"cavalry"}).value);
  }
  return text;
}

TEST_CASE("§6.3: the norms, with the least and the most British and auxiliary figures") {
  compare(scenario().areas,
          {{"egypt", "20 and 60, 100 200"},
           {"sudan", "40 or 40, 60 60"},
           {"boer_lands", "0 and 0, 40 40"},
           {"zululand", "60 and 40, 100 100"},
           {"afghanistan", "20 and 20, 100 100"},
           {"india", "60 and 80, 300 600"},
           {"burma", "20 or 20, 40 40"},
           {"tibet", "0 and 0, 40 40"},
           {"china", "20 and 0, 100 100"}},
          [](const Area& area) {
            const Norms& norms = area.norms;
            return fmt::format("{} {} {}, {} {}", norms.minimum.regular.value, norms.either_minimum ? "or" : "and",
                               norms.minimum.auxiliary.value, norms.maximum.regular.value,
                               norms.maximum.auxiliary.value);
          });
}

TEST_CASE("§6.5 and §14: who starts independent, and the points of independence and domination") {
  compare(scenario().areas,
          {{"egypt", "25 25"},
           {"sudan", "25 30"},
           {"boer_lands", "25 30 independent"},
           {"zululand", "25 25"},
           {"afghanistan", "25 30"},
           {"india", "50 25"},
           {"tibet", "20 25"},
           {"burma", "25 25"},
           {"china", "50 25 independent"}},
          [](const Area& area) {
            return fmt::format("{} {}{}", area.independence, area.domination, area.independent ? " independent" : "");
          });
}

TEST_CASE("§7.2: the mobilisation table") {
  compare(scenario().sides,
          {{"dervish", "20/0 20/0 20/0 25/5 25/5 30/10"},
           {"boer", "0/10 0/10 0/15 0/20 0/20 0/25"},
           {"zulu", "10/0 10/0 15/0 20/0 25/0 25/0"},
           {"afghan", "20/0 20/0 20/0 25/5 25/5 30/10"},
           {"tibetan", "10/0 10/0 15/0 20/0 20/0 25/0"},
           {"burmese", "10/0 10/0 15/0 20/0 25/0 25/0"},
           {"chinese", "20/0 20/0 20/0 25/0 25/0 30/5"},
           {"egyptian", ""},
           {"indian", ""}},
          [](const Side& side) { return by_die(side.mobilisation); });
}

TEST_CASE("§7.5: the reinforcement table") {
  compare(scenario().sides,
          {{"dervish", "40/5 40/5 40/10 50/10 50/10 60/10"},
           {"boer", "0/20 0/20 0/30 0/40 0/40 0/50"},
           {"zulu", "20/0 20/0 30/0 40/0 50/0 50/0"},
           {"afghan", "40/5 40/5 40/10 50/10 50/10 60/10"},
           {"tibetan", "20/0 20/0 30/0 40/0 40/0 50/0"},
           {"burmese", "20/0 20/0 30/0 40/0 50/0 50/0"},
           {"chinese", "40/0 40/0 40/0 50/5 50/5 60/10"},
           {"egyptian", "20/0 20/0 30/0 40/5 40/5 50/10"},
           {"indian", "20/0 30/0 40/5 40/10 50/15 60/20"}},
          [](const Side& side) { return by_die(side.reinforcement); });
}

TEST_CASE("§13: the prices of the expense sheet") {
  const Prices& prices = scenario().prices;
  CHECK(prices.general.value == 200);
  CHECK(prices.combat_pay.value == 100);
  CHECK(prices.sea_transport.value == 500);
  CHECK(prices.fleet_at_home.value == 1000);
  CHECK(prices.fleet_abroad.value == 1500);
  CHECK(prices.war.value == 1000);
  CHECK(prices.spy.value == 500);
  CHECK(prices.bribe.value == 10'000);
  CHECK(prices.large_fort.value == 15'000);
  CHECK(prices.small_fort.value == 10'000);
  CHECK(prices.outpost.value == 1000);
  CHECK(prices.clear_railway.value == 25'000);
  CHECK(prices.rough_railway.value == 40'000);
  CHECK(prices.largest_loan.value == 100'000);
  CHECK(prices.interest_percent == 10);
  compare(scenario().arms, {{"infantry", "20 at 50"}, {"cavalry", "12 at 75"}},
          [](const Arm& arm) { return fmt::format("{} at {}", arm.unit_figures.value, arm.replacement.value); });
}

TEST_CASE("§10.3: the gunboats' prices, berths and guns") {
  compare(scenario().vessels, {{"large_gunboat", "5000 60 2"}, {"small_gunboat", "1500 20 1"}},
          [](const Vessel& boat) { return fmt::format("{} {} {}", boat.price.value, boat.capacity.value, boat.guns); });
}

TEST_CASE("§5: the modifiers and payments of the 24 cards") {
  const std::vector<std::pair<std::string, int>> printed{
      {"zululand +2 china +1 sudan +2 tibet +1", 0},
      {"sudan +1 afghanistan +2 burma +3", 8000},
      {"egypt +2 zululand +1 china +3", 0},
      {"sudan -3 zululand +3", 0},
      {"egypt +1 zululand +2 sudan +1", 50'000},
      {"egypt +1 sudan +2 zululand +1 afghanistan +1", 50'000},
      {"egypt +1 sudan +1 zululand +3 tibet +1 china -1", 0},
      {"afghanistan +1 tibet +1 burma +2", 20'000},
      {"afghanistan +1 tibet +1 china +2 egypt -2 zululand +1", 50'000},
      {"tibet +3 egypt +1 sudan +1", 5000},
      {"sudan +2 burma +1 china +2", 0},
      {"china +2 egypt +1 zululand +2 afghanistan +1", 15'000},
      {"tibet +2 burma +2 china +5", 0},
      {"sudan +5 zululand +2 afghanistan +1", 0},
      {"sudan +2 zululand +1 burma +1 afghanistan -1", 0},
      {"egypt +1 sudan +1 afghanistan +4 tibet +2", 5000},
      {"sudan +1 burma +1 zululand +2 afghanistan +1", 0},
      {"egypt +1 sudan +2 afghanistan +1 tibet +1 china +2", 0},
      {"zululand +3 burma +1 tibet +2", 0},
      {"egypt +1 burma +1", 20'000},
      {"egypt +1 sudan +2 zululand +1", 0},
      {"egypt +1 sudan +3 afghanistan +1", 40'000},
      {"egypt -2 sudan +2 afghanistan +1", 10'000},
      {"sudan +2 afghanistan +2 tibet +1", 0}};
  REQUIRE(scenario().cards.size() == printed.size());
  for (std::size_t at = 0; at < printed.size(); ++at) {
    INFO("card ", at + 1);
    std::map<AreaId, int> modifiers;
    std::istringstream words{printed[at].first};
    for (std::string area; words >> area;) words >> modifiers[AreaId{area}];
    CHECK(scenario().cards[at].modifiers == modifiers);
    CHECK(scenario().cards[at].payment.value_or(Pounds{}).value == printed[at].second);
  }
}

}  // namespace
}  // namespace despatch::test
