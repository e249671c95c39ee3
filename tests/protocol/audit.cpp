#include "core/audit/audit.hpp"

#include <doctest/doctest.h>

#include "protocol/codec/embedded.hpp"
#include "protocol/stored/keyed_dice.hpp"
#include "protocol/stored/scenarios.hpp"

namespace despatch::audit {
namespace {

class BattleOnRecord {
 public:
  BattleOnRecord() { audit_.examine(event::BattleBegan{BattleId{1}, {.box = BoxId{"sudan_6"}}, {}}); }

  std::vector<std::string> roll(const std::string& purpose, int sides, int error = 0) {
    const std::string label = "1875-01/" + purpose;
    return audit_.examine(event::Rolled{label, sides, dice_.roll(label, sides) + error});
  }
  std::vector<std::string> decide(const std::vector<std::string>& story, int battle = 1) {
    return audit_.examine(event::BattleDecided{BattleId{battle}, {}, "", story});
  }

 private:
  Scenario scenario_ = protocol::read_scenario(embedded::scenarios().at("sun_never_sets.json"));
  Settings settings_;
  protocol::KeyedDice dice_{std::string(64, '7')};
  Audit audit_{scenario_, settings_, dice_};
};

TEST_CASE("a quick battle on record must have its roll, and one from the table needs none") {
  BattleOnRecord battle;
  CHECK(battle.decide({}).empty());
  CHECK(battle.decide({}, 2) == std::vector<std::string>{"battle 2 never began"});
  CHECK(battle.roll("battle/sudan_6/fortune", 6).empty());
  CHECK(battle.decide({"A story."}) ==
        std::vector<std::string>{R"(the record has no roll "1875-01/battle/sudan_6/fortune" of 10000000 sides)"});
  CHECK(battle.roll("battle/sudan_6/fortune", 10'000'000).empty());
  CHECK(battle.decide({"A story."}).empty());
}

TEST_CASE("a table's label may come again with another die, and each roll is checked") {
  BattleOnRecord battle;
  for (const int sides : {10, 10, 20}) CHECK(battle.roll("table/sudan_6/1/4/hit", sides).empty());
  CHECK(battle.roll("table/sudan_6/1/4/hit", 10, 1).size() == 1);
  CHECK(battle.roll("battle/sudan_6/native/plan", 3, 1).size() == 1);
}

TEST_CASE("a card falls without a draw only once, and on its date or by the umpire's word") {
  Scenario scenario = protocol::read_scenario(embedded::scenarios().at("sun_never_sets.json"));
  const CardId dated{"dated"};
  const CardId shuffled{"shuffled"};
  scenario.cards = {{.id = dated, .on = scenario.start + 1}, {.id = shuffled}};
  const Settings settings;
  const protocol::KeyedDice dice{std::string(64, '7')};
  Audit audit{scenario, settings, dice};
  const auto passes = [&](CardId card, CardSource source) {
    return Audit{audit}.examine(event::CardDrawn{card, source}).empty();
  };
  CHECK(passes(shuffled, CardSource::deck));
  CHECK_FALSE(passes(dated, CardSource::deck));
  CHECK_FALSE(passes(dated, CardSource::date));
  CHECK_FALSE(passes(shuffled, CardSource::condition));
  CHECK_FALSE(passes(shuffled, CardSource::umpire));
  audit.examine(event::CardChosen{shuffled});
  CHECK(passes(shuffled, CardSource::umpire));
  audit.examine(event::MonthBegan{scenario.start + 1});
  CHECK(audit.examine(event::CardDrawn{dated, CardSource::date}).empty());
  audit.examine(event::DeckReshuffled{});
  CHECK_FALSE(passes(dated, CardSource::date));
}

}  // namespace
}  // namespace despatch::audit
