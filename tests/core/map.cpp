#include <doctest/doctest.h>

#include <set>
#include <string>

#include "tools/cases/setup.hpp"

namespace despatch::test {
namespace {

const World& world() {
  static const World built_in{cases::built_in_scenario(), {}};
  return built_in;
}

const Box& box(const char* id) { return world().box(BoxId{id}); }

TEST_CASE("every box can be reached from England while the canal is shut") {
  std::set<std::size_t> reached;
  std::vector<std::size_t> frontier{world().index(BoxId{"england"})};
  while (!frontier.empty()) {
    const std::size_t from = frontier.back();
    frontier.pop_back();
    if (!reached.insert(from).second) continue;
    for (const Link& link : world().links(from)) {
      if (!link.sea_lane || !world().scenario().map.sea_lanes[*link.sea_lane].opened_by) frontier.push_back(link.to);
    }
  }
  CHECK(reached.size() == world().boxes().size());
}

TEST_CASE("roads, railways and rivers run both ways, between neighbours") {
  for (const Box& from : world().boxes()) {
    for (const auto links : {&Box::neighbours, &Box::rails, &Box::rivers}) {
      for (const BoxId to : from.*links) {
        INFO(from.id.text(), " to ", to.text());
        CHECK(to != from.id);
        CHECK(std::ranges::count(world().box(to).*links, from.id) == 1);
        CHECK(has(from.neighbours, to));
      }
    }
  }
}

TEST_CASE("sea lanes join ports, and only the canal is shut") {
  std::map<BoxId, Days> by_the_canal;
  for (const SeaLane& lane : world().scenario().map.sea_lanes) {
    INFO(lane.from.text(), " to ", lane.to.text());
    CHECK(world().box(lane.from).port);
    CHECK(world().box(lane.to).port);
    if (!lane.opened_by) continue;
    CHECK(lane.from == BoxId{"egypt_3"});
    by_the_canal[lane.to] = lane.days;
  }
  CHECK(by_the_canal == std::map<BoxId, Days>{{BoxId{"egypt_5"}, whole_days(1)}, {BoxId{"socotra"}, whole_days(5)}});
}

TEST_CASE("each region has enough boxes, numbered from 1") {
  const std::map<std::string, int> least{{"egypt", 9},     {"sudan", 10},     {"cape_colony", 16},
                                         {"natal", 3},     {"basutoland", 1}, {"orange_free_state", 4},
                                         {"transvaal", 6}, {"zululand", 2},   {"afghanistan", 8},
                                         {"india", 48},    {"tibet", 11},     {"burma", 9},
                                         {"china", 40},    {"hong_kong", 1}};
  for (const auto& region : least) {
    for (int number = 1; number <= region.second; ++number) {
      const std::string id = region.first + "_" + std::to_string(number);
      INFO(id);
      CHECK(box(id.c_str()).region.text() == region.first);
      CHECK(box(id.c_str()).number == number);
    }
  }
  CHECK(std::ranges::count(world().boxes(), RegionId{"zululand"}, &Box::region) == 2);
  CHECK(std::ranges::count(world().boxes(), RegionId{"hong_kong"}, &Box::region) == 1);
}

TEST_CASE("China has forty boxes, no railway, and Hong Kong on its border") {
  const AreaId china{"china"};
  CHECK(world().boxes_of(china).size() == 40);
  for (const BoxId id : world().boxes_of(china)) CHECK(world().box(id).rails.empty());
  CHECK(has(world().border_of(china), BoxId{"hong_kong_1"}));
}

TEST_CASE("the capitals are the cities where §16 puts the envoys") {
  const std::map<std::string, std::string> capitals{{"egypt", "Cairo (Egypt 9)"},
                                                    {"sudan", "Khartoum (Sudan 8)"},
                                                    {"boer_lands", "Pretoria (Transvaal 6)"},
                                                    {"zululand", "Ulundi (Zululand 1)"},
                                                    {"afghanistan", "Kabul (Afghanistan 4)"},
                                                    {"india", "Calcutta (India 30)"},
                                                    {"tibet", "Lhasa (Tibet 11)"},
                                                    {"burma", "Mandalay (Burma 9)"},
                                                    {"china", "Peking (China 5)"}};
  REQUIRE(world().scenario().areas.size() == capitals.size());
  for (const Area& area : world().scenario().areas) {
    CHECK(world().place_name(area.capital) == capitals.at(std::string{area.id.text()}));
    CHECK(world().box(area.capital).city);
  }
  CHECK(box("egypt_3").name == "Alexandria");
}

TEST_CASE("§2.1: Zululand's box 2 lies south of its capital, and its other boxes are shared") {
  CHECK(box("zululand_2").latitude < box("zululand_1").latitude);
  CHECK(has(box("zululand_1").neighbours, BoxId{"zululand_2"}));
  const std::vector<BoxId>& boxes = world().boxes_of(AreaId{"zululand"});
  CHECK(boxes.size() > 2);
  for (const BoxId id : boxes)
    CHECK(world().box(id).shared_with.has_value() == (world().box(id).region.text() != "zululand"));
}

TEST_CASE("the sea stations are ports") {
  for (const std::string name :
       {"England", "Ireland", "Gibraltar", "Malta", "St Helena", "Cape Town", "Durban", "Mauritius", "Zanzibar",
        "Socotra", "Suakin", "Bombay", "Ceylon", "Calcutta", "Rangoon", "Singapore", "Hong Kong", "Weihaiwei"}) {
    INFO(name);
    CHECK(std::ranges::any_of(world().boxes(), [&](const Box& each) { return each.name == name && each.port; }));
  }
}

TEST_CASE("§16: the deployment is the printed one") {
  std::map<std::string, std::string> deployed;
  for (const Garrison& garrison : world().scenario().deployment) {
    CHECK(world().has_box(garrison.box));
    std::string& line = deployed[std::string{garrison.box.text()}];
    line += (line.empty() ? "" : ", ") + std::to_string(garrison.units) + " " + world().troop(garrison.troop).name;
  }
  const std::map<std::string, std::string> printed{
      {"england", "7 British infantry, 2 British cavalry"},
      {"egypt_3", "2 Egyptian infantry, 1 Egyptian cavalry"},
      {"egypt_9", "1 British infantry, 2 Egyptian infantry, 1 Egyptian cavalry"},
      {"sudan_8", "1 Egyptian infantry, 1 Sudanese infantry"},
      {"natal_2", "2 Natal infantry, 1 Natal cavalry"},
      {"cape_colony_9", "1 British infantry"},
      {"cape_colony_15", "1 British infantry, 1 British cavalry"},
      {"cape_colony_16", "1 British cavalry"},
      {"afghanistan_4", "1 British infantry, 1 Indian infantry"},
      {"india_7", "1 Indian infantry, 1 Gurkha infantry"},
      {"india_9", "1 Indian infantry"},
      {"india_30", "1 British infantry, 1 Indian infantry, 1 Indian cavalry"},
      {"india_40", "1 British infantry, 1 Indian infantry"},
      {"india_43", "1 Indian infantry"},
      {"india_48", "1 British infantry"},
      {"tibet_11", "1 Indian infantry"},
      {"burma_9", "1 British infantry"},
      {"hong_kong_1", "1 British infantry"}};
  CHECK(deployed.size() == printed.size());
  for (const auto& line : printed) CHECK(deployed[line.first] == line.second);
}

}  // namespace
}  // namespace despatch::test
