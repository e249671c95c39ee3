#include <algorithm>
#include <set>

#include "core/model/lookup.hpp"
#include "tests/core/quick/wager.hpp"

namespace despatch::test {
namespace {

// Two shares of 400 runs differ by chance with a standard error of 3.5 points at most, and by less on the same seeds.
constexpr int sample = 400;
constexpr int sampling_error = 7;

// Under every pair of plans, each step is at least as good for `party` as the one before. Overall the last is better.
void check_rising(Party party, std::vector<Wager> steps) {
  int gained = 0;
  for (const Tactic imperial : tactics_of(Party::imperial)) {
    for (const Tactic native : tactics_of(Party::native)) {
      std::vector<int> chances;
      for (Wager& wager : steps) {
        wager.trial.imperial = {imperial};
        chances.push_back(wager.against(native).percent_won(party, sample));
      }
      for (std::size_t step = 1; step < chances.size(); ++step) {
        INFO("plans ", static_cast<int>(imperial), " and ", static_cast<int>(native), ", step ", step);
        CHECK(chances[step] >= chances[step - 1] - sampling_error);
      }
      gained += chances.back() - chances.front();
    }
  }
  CHECK(gained > 0);
}

std::vector<Wager> imperial_steps(const std::vector<Troops>& armies, const Troops& native) {
  std::vector<Wager> steps;
  steps.reserve(armies.size());
  for (const Troops& army : armies) steps.emplace_back(army, native);
  return steps;
}

// The plans that come out best against at least one of the enemy's.
std::set<Tactic> best_replies(Party party, Wager wager) {
  std::set<Tactic> replies;
  for (const Tactic enemy : tactics_of(other(party))) {
    replies.insert(std::ranges::max(tactics_of(party), {}, [&](Tactic own) {
      wager.trial.imperial = {party == Party::imperial ? own : enemy};
      return wager.against(party == Party::imperial ? enemy : own).percent_won(party, sample);
    }));
  }
  return replies;
}

}  // namespace

TEST_CASE("more men never lower a side's chances" * counts_battles()) {
  const std::string british = foot("british", 50);
  const Troops dervishes{foot("dervish", 200)};
  SUBCASE("across the step at which a gun comes") {
    check_rising(Party::imperial, imperial_steps({{foot("british", 49)}, {british}, {foot("british", 60)}}, dervishes));
  }
  SUBCASE("when they are poor troops or horsemen") {
    check_rising(Party::imperial,
                 imperial_steps({{british},
                                 {british, foot("natal", 10)},
                                 {british, foot("natal", 10), foot("egyptian", 10)},
                                 {british, foot("natal", 10), foot("egyptian", 10), horse("egyptian", 12)}},
                                dervishes));
  }
  SUBCASE("when they bring a machine gun in place of a field gun") {
    const std::string egyptians = foot("egyptian", 100);
    check_rising(Party::imperial,
                 imperial_steps({{egyptians}, {egyptians, foot("british", 1)}, {egyptians, foot("british", 10)}},
                                {foot("dervish", 230)}));
  }
  SUBCASE("among a handful") {
    check_rising(
        Party::imperial,
        imperial_steps({{foot("british", 1)}, {foot("british", 2)}, {foot("british", 3)}, {foot("british", 4)}},
                       {foot("dervish", 10)}));
  }
  SUBCASE("when they are natives of another kind") {
    const Troops line{foot("british", 60)};
    const std::string boers = foot("boer", 60);
    check_rising(Party::native, {{line, {boers}}, {line, {boers, foot("zulu", 1)}}, {line, {boers, foot("zulu", 30)}}});
    const std::string horde = foot("dervish", 240);
    check_rising(Party::native,
                 {{line, {horde}}, {line, {horde, foot("egyptian", 1)}}, {line, {horde, foot("egyptian", 30)}}});
  }
  SUBCASE("among natives") {
    const Troops column{foot("british", 70)};
    check_rising(Party::native, {{column, {foot("dervish", 300)}},
                                 {column, {foot("dervish", 310)}},
                                 {column, {foot("dervish", 310), horse("dervish", 30)}}});
  }
}

TEST_CASE("better troops never lower a side's chances" * counts_battles()) {
  check_rising(Party::imperial, imperial_steps({{foot("natal", 60)}, {foot("egyptian", 60)}, {foot("british", 60)}},
                                               {foot("zulu", 150)}));
  std::vector<Wager> in_a_fort;
  for (const char* const people : {"natal", "egyptian", "british"})
    in_a_fort.emplace_back(Troops{foot(people, 100)}, Troops{foot("zulu", 1500)}, Tactic::line, Cover::prepared);
  check_rising(Party::imperial, in_a_fort);
}

TEST_CASE("better cover never lowers a side's chances" * counts_battles()) {
  for (const Troops& natives : {Troops{foot("dervish", 250)}, Troops{horse("boer", 55)}}) {
    std::vector<Wager> defending;
    for (const Cover works : {Cover::open, Cover::improvised, Cover::prepared})
      defending.emplace_back(Troops{foot("british", 50)}, natives, Tactic::line, works);
    check_rising(Party::imperial, defending);
  }
  for (const std::string& garrison : {foot("afghan", 150), foot("zulu", 170), foot("boer", 42), foot("egyptian", 85)}) {
    for (const bool rough : {false, true}) {
      INFO(garrison, std::string{rough ? " in rough ground" : ""});
      Wager assault({foot("british", 50)}, {garrison});
      assault.trial.match.ground.rough = rough;
      check_rising(Party::native, {assault.storming(Cover::open), assault.storming(Cover::improvised),
                                   assault.storming(Cover::prepared)});
    }
  }
}

TEST_CASE("no plan is best against every other" * counts_battles()) {
  for (const char* const people : {"dervish", "zulu", "afghan"}) {
    INFO(std::string{people});
    const Wager even({foot("british", 60)}, {foot(people, 250)});
    CHECK(best_replies(Party::imperial, even).size() >= 3);
    CHECK(best_replies(Party::native, even).size() >= 2);
  }
}

TEST_CASE("no plan is best against every other when the natives are riflemen" * counts_battles()) {
  for (const std::string& natives : {foot("egyptian", 220), foot("boer", 100)}) {
    INFO(natives);
    const Wager even({foot("british", 100)}, {natives});
    CHECK(best_replies(Party::imperial, even).size() >= 2);
    CHECK(best_replies(Party::native, even).size() >= 2);
  }
}

TEST_CASE("no plan is best against every other in the storming of a city" * counts_battles()) {
  const Wager assault = Wager({foot("british", 100)}, {foot("dervish", 280)}).storming(Cover::improvised);
  CHECK(best_replies(Party::imperial, assault).size() >= 2);
  CHECK(best_replies(Party::native, assault).size() >= 2);
}

TEST_CASE("no plan is best against every other in the holding of a city or a fort" * counts_battles()) {
  for (const Wager& siege : {Wager({foot("british", 60)}, {foot("dervish", 380)}, Tactic::line, Cover::improvised),
                             Wager({foot("british", 60)}, {foot("dervish", 1400)}, Tactic::line, Cover::prepared)}) {
    CHECK(best_replies(Party::imperial, siege).size() >= 2);
    CHECK(best_replies(Party::native, siege).size() >= 2);
  }
}

TEST_CASE("the good plans follow the troops, the ground and the odds") {
  Wager wager({foot("british", 100)}, {foot("zulu", 100)});
  const auto plans = [&](Party party) { return tactics::good_plans(battle_tables(), wager.trial.match, party); };
  CHECK(plans(Party::imperial) == std::vector<Plan>{{Tactic::square}, {Tactic::line}, {Tactic::cover}});
  CHECK(plans(Party::native) ==
        std::vector<Plan>{{Tactic::rush, BreakOff::quarter}, {Tactic::envelop, BreakOff::quarter}});
  wager.trial.match.ground.rough = true;
  CHECK(has(plans(Party::native), Plan{Tactic::ambush, BreakOff::quarter}));
  wager = Wager({foot("british", 100)}, {horse("boer", 100)});
  CHECK_FALSE(has(plans(Party::imperial), Plan{Tactic::square}));
}

}  // namespace despatch::test
