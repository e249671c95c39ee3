#include <algorithm>
#include <set>

#include "core/model/matching.hpp"
#include "core/rules/battles/battle_reports.hpp"
#include "core/tactics/mechanics/casualties.hpp"
#include "tests/core/quick/random_choices.hpp"
#include "tests/core/quick/wager.hpp"

namespace despatch::test {
namespace {

// With one unit of each kind of troops, so that a verdict's contingents are a report's units.
Engagement any_engagement(RandomChoices& random) {
  const Scenario& scenario = standard_campaign().scenario();
  const World& world = standard_campaign().world();
  Engagement engagement{.area = random.one_of<AreaId>({AreaId{"sudan"}, AreaId{"zululand"}, AreaId{"egypt"},
                                                       AreaId{"afghanistan"}, AreaId{"boer_lands"}}),
                        .attacker = static_cast<Party>(random.below(2))};
  engagement.box = world.area(engagement.area).capital;
  if (random.below(3) == 0) engagement.garrison = other(engagement.attacker);
  for (const Troop& troop : scenario.troops) {
    if (engagement.imperial.empty() || random.below(8) == 0)
      engagement.imperial.push_back({UnitId{static_cast<int>(engagement.imperial.size())}, troop.id, random.figures()});
  }
  for (int arms = 0; arms < 2; ++arms) engagement.natives[random.one_of(scenario.arms).id] = random.figures();
  engagement.imperial_guns = random.below(4);
  engagement.native_guns = engagement.captured_guns = random.below(3);
  engagement.gunboat_guns = random.below(2);
  engagement.outposts = random.below(2);
  return engagement;
}

BattleResult as_report(const Engagement& engagement, const tactics::Verdict& verdict) {
  BattleResult result{.victor = verdict.victor, .surrender = verdict.surrender, .guns_taken = verdict.guns_taken};
  for (std::size_t kind = 0; const Combatant& unit : engagement.imperial)
    result.imperial_losses.push_back({unit.unit, verdict.imperial.at(kind++)});
  for (std::size_t kind = 0; const auto& [arm, figures] : engagement.natives)
    result.native_losses[arm] = verdict.native.at(kind++);
  return result;
}

int lines_with(const tactics::Verdict& verdict, std::string_view words) {
  return static_cast<int>(std::ranges::count_if(
      verdict.story, [&](const std::string& line) { return line.find(words) != std::string::npos; }));
}

}  // namespace

TEST_CASE("any quick battle ends in a possible result, which its telling does not change") {
  RandomChoices random;
  std::set<Victor> victors;
  int surrenders = 0;
  for (int seed = 0; seed < 3000; ++seed) {
    INFO("battle ", seed);
    const Engagement engagement = any_engagement(random);
    tactics::Match match = match_of(standard_campaign().world(), engagement);
    match.ground.rough = random.below(2) == 0;
    const tactics::Plans plans{random.plan(Party::imperial), random.plan(Party::native)};
    const auto told = tactics::quick_battle(battle_tables(), match, plans, seed, tactics::Telling::with_story);
    const auto bare = tactics::quick_battle(battle_tables(), match, plans, seed, tactics::Telling::result_only);
    if (const auto objection = rules::check_result(standard_campaign(), engagement, as_report(engagement, told)))
      FAIL(objection->message);
    REQUIRE(rules::is_same(engagement, as_report(engagement, told), as_report(engagement, bare)));
    REQUIRE(bare.story.empty());
    REQUIRE((told.story.size() >= 8 && told.story.size() <= 30));
    victors.insert(told.victor);
    surrenders += told.surrender ? 1 : 0;
  }
  CHECK(victors.size() == 3);
  CHECK(surrenders > 0);
}

TEST_CASE("stories reveal both plans, and tell of volleys, jams, melees and routs") {
  Wager wager({foot("british", 100)}, {foot("dervish", 400)}, Tactic::square);
  wager.trial.native = {{Tactic::envelop, BreakOff::half}};
  std::set<std::string_view> untold{"Under rapid fire", "jams.", "clear the jam", "Hand to hand", "break and run"};
  for (int run = 0; run < 30; ++run) {
    const tactics::Verdict verdict = wager.run(run, tactics::Telling::with_story);
    CHECK(lines_with(verdict, "plan to form square, and to stay") == 1);
    CHECK(lines_with(verdict, "plan to envelop both flanks, and to break off if they lose half") == 1);
    std::erase_if(untold, [&](std::string_view words) { return lines_with(verdict, words) > 0; });
  }
  CHECK(untold.empty());
}

TEST_CASE("breaking off loses the battle, but saves men and guns") {
  const auto cost = [](BreakOff limit) {
    Wager wager({foot("british", 200)}, {horse("boer", 350)});
    wager.trial.imperial.break_off = limit;
    CHECK(wager.percent_won(Party::native, 200) >= 90);
    std::pair<Figures, int> men_and_guns;
    for (int run = 0; run < 200; ++run) {
      const tactics::Verdict verdict = wager.run(run);
      men_and_guns.first += tactics::lost_for_good(verdict.imperial.front(), true);
      men_and_guns.second += verdict.victor == Victor::native ? verdict.guns_taken : 0;
    }
    return men_and_guns;
  };
  const auto early = cost(BreakOff::quarter);
  const auto never = cost(BreakOff::never);
  CHECK(early.first < never.first);
  CHECK(early.second < never.second);
}

TEST_CASE("rough ground helps an ambush, and outposts and gunboats help the Imperial side") {
  Wager wager({foot("british", 60)}, {foot("afghan", 220)});
  const int in_the_open = wager.against(Tactic::ambush).percent_won(Party::imperial);
  wager.trial.match.ground.rough = true;
  const int in_the_hills = wager.percent_won(Party::imperial);
  wager.trial.match.ground.outposts = 2;
  const int with_outposts = wager.percent_won(Party::imperial);
  wager.trial.match.imperial.boat_guns = 4;
  CHECK(in_the_hills < in_the_open);
  CHECK(with_outposts > in_the_hills);
  CHECK(wager.percent_won(Party::imperial) > with_outposts);
}

}  // namespace despatch::test
