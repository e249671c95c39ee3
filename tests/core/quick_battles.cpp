// How a quick battle reaches the campaign. What happens in one is tested in quick/.

#include <algorithm>
#include <cstdlib>

#include "core/model/matching.hpp"
#include "core/rules/battles/battle_reports.hpp"
#include "core/rules/battles/quick_battles.hpp"
#include "core/tactics/battle/quick_battle.hpp"
#include "protocol/stored/events.hpp"
#include "tests/core/game.hpp"

namespace despatch::test {
namespace {

constexpr AreaId at_war{"sudan"};
constexpr BattleId first_battle{1};
constexpr tactics::Plans plans{{Tactic::line, BreakOff::half}, {Tactic::rush, BreakOff::never}};

// Units 1 to 3 are British infantry, the first at a quarter of its strength, and 4 is Egyptian cavalry.
void meet_at_korti(Game& game, int seed) {
  game.setup.levels[at_war] = 4;
  game.setup.place_units("3 british_infantry 1 egyptian_cavalry at sudan_6");
  game.setup.place_force(at_war, "140 infantry 20 cavalry at sudan_6");
  game.die("battle/sudan_6/fortune", seed);
  by_id(game->units, UnitId{1}).figures = Figures{5};
  game.send("auxiliary_india_2", command::Attack{game.window(), at_war, {BoxId{"sudan_6"}}});
  game.until(Window::battles);
  game.play().turn_page();
}

event::BattleDecided decision_in(Game& game) {
  for (const Event& event : game.play().events()) {
    if (const auto* decided = get_if<event::BattleDecided>(&event)) return *decided;
  }
  FAIL("no battle was decided");
  return {};
}

event::BattleDecided fight_by(Game& game, const tactics::Plans& sent) {
  game.send("general_egypt", command::QuickBattle{first_battle, sent.imperial});
  game.send("auxiliary_india_2", command::QuickBattle{first_battle, sent.native});
  return decision_in(game);
}

TEST_CASE("a quick battle's losses are shared among the units by their size, and none is made or lost") {
  Figures all_british_casualties;
  for (int seed = 1; seed <= 25; ++seed) {
    CAPTURE(seed);
    Game game{1875, 1, Window::contact};
    meet_at_korti(game, seed);
    const Campaign before = game.play().campaign();
    const Engagement& field = before.battles.at(0).engagement;
    const tactics::Verdict verdict = tactics::quick_battle(before.scenario().tactics, match_of(before.world(), field),
                                                           plans, seed, tactics::Telling::result_only);

    const BattleResult result = fight_by(game, plans).result;
    CHECK_FALSE(rules::check_result(before, field, result).has_value());
    CHECK((result.victor == verdict.victor));
    const std::vector<UnitLosses>& units = result.imperial_losses;
    REQUIRE(units.size() == 4);
    CHECK((units[0].losses + units[1].losses + units[2].losses == verdict.imperial.at(0)));
    CHECK((units[3].losses == verdict.imperial.at(1)));
    CHECK((rules::casualties_of(result, Party::native) == verdict.native.at(0) + verdict.native.at(1)));
    // The short unit is a ninth of the British.
    CHECK(std::abs((9 * units[0].losses.killed.value) - verdict.imperial.at(0).killed.value) < 9);
    CHECK(std::abs(units[1].losses.killed.value - units[2].losses.killed.value) <= 1);
    all_british_casualties += inflicted(verdict.imperial.at(0));
  }
  CHECK(all_british_casualties.value > 25);
}

TEST_CASE("a quick battle's story is in everybody's log") {
  Game game{1875, 1, Window::contact};
  meet_at_korti(game, 1);
  const std::vector<std::string> story = fight_by(game, plans).story;
  CHECK(story.size() > 2);
  CHECK(std::ranges::count_if(game.play().notices(), [&](const view::Notice& notice) {
          return !notice.audience && notice.entry.details == story;
        }) == 1);
}

TEST_CASE("a silent side fights by the plan that its lot draws, which is the one suggested to it") {
  for (int lot = 1; lot <= 2; ++lot) {
    Game silent{1875, 1, Window::contact};
    silent.die("battle/sudan_6/native/plan", lot);
    meet_at_korti(silent, 7);
    const Campaign before = silent.play().campaign();
    const auto suggested = [&](Party party) {
      return rules::plan_in_silence(before, before.battles.at(0), party, silent.play().dice());
    };
    const auto good = tactics::good_plans(before.scenario().tactics,
                                          match_of(before.world(), before.battles.at(0).engagement), Party::native);
    CHECK((suggested(Party::native) == good.at(lot - 1)));
    silent.next_month();

    Game spoken{1875, 1, Window::contact};
    meet_at_korti(spoken, 7);
    CHECK(protocol::write_event(decision_in(silent)) ==
          protocol::write_event(fight_by(spoken, {suggested(Party::imperial), suggested(Party::native)})));
  }
}

}  // namespace
}  // namespace despatch::test
