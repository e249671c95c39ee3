#include <doctest/doctest.h>

#include <stdexcept>

#include "core/audit/audit.hpp"
#include "core/rules/engine/decide.hpp"
#include "core/rules/forces/commanders.hpp"
#include "core/runtime/bot_turns.hpp"
#include "core/view/actions.hpp"
#include "core/view/log/log.hpp"
#include "core/view/queries.hpp"
#include "core/view/viewing.hpp"
#include "protocol/frames/messages.hpp"
#include "protocol/stored/events.hpp"
#include "protocol/stored/scenario_file.hpp"
#include "tests/core/properties/club_rules.hpp"
#include "tests/core/properties/scenario_mutator.hpp"
#include "tests/core/properties/trials.hpp"

namespace despatch::test {
namespace {

// So that a short campaign has wars, which use most of a scenario.
std::string restless(std::string_view name) {
  Scenario scenario = with_club_rules(protocol::read_scenario(embedded::scenarios().at(name)));
  std::vector<PoliticalRow>& rows = scenario.tables.politics;
  std::fill(rows.begin() + 3, rows.begin() + 5, rows.back());
  return protocol::write_scenario(scenario);
}

// The Roman frontier, with an opening that has every field.
std::string with_an_opening() {
  std::string file = restless("roman_frontier.json");
  return file.insert(1, R"("opening": {
    "month": "0069-08", "rolled": false, "treasury": 20000, "budget": 30000, "loan": {"principal": 900, "year": 68},
    "revenues": {"canal": 500}, "drawn": ["canal", "triumph"], "fleet": "gesoriacum", "forts": {"vetera": "small"},
    "outposts": {"belgica": 2}, "railways": [{"from": "treveri", "to": "mogontiacum"}],
    "areas": {
      "britannia": {"level": 4, "began": "0069-05", "attacks": "one", "independence": 12, "domination": 7,
                    "capital": "native", "envoy_due": "0069-09", "forces": [
        {"box": "camulodunum", "strength": {"foot": 90, "chariots": 4}, "inside": true, "name": "Iceni", "leader": "A queen"},
        {"box": "lindum", "strength": {"foot": 60}}]},
      "batavia": {"level": 3, "began": "0069-07", "independent": false, "ransom": 100},
      "caledonia": {"level": 1, "annexed": true, "revenue": 100},
      "germania": {"level": 4, "independent": true, "forcing": true}},
    "units": [{"troop": "legionaries", "box": "lindum", "count": 3, "figures": 20},
              {"troop": "legionaries", "box": "camulodunum", "name": "Ninth", "outside": true},
              {"troop": "batavian_foot", "box": "vetera", "count": 2}, {"troop": "liburnian", "box": "londinium"}],
    "members": [{"post": "legate_rhine", "sides": ["britons", "batavians"], "commission": 57, "precedence": 2, "points": 3},
                {"post": "consul", "commission": 57, "precedence": 1, "months_as_premier": 5},
                {"post": "prefect_gauls"}]},)");
}

// Bots play a scenario through all that a server would do with it. Any fault throws.
class ScenarioTrial {
 public:
  ScenarioTrial(const std::string& file, int seed)
      : seed_(seed),
        dice_(seed_text(seed)),
        campaign_(blank_campaign(playable(protocol::write_scenario(playable(file))),
                                 {.months = slow_build ? 3 : 12,
                                  .extra_budget = Pounds{seed % 4 == 0 ? 0 : 100'000'000},
                                  .members = 2 + (seed % 7)})),
        audit_(campaign_.scenario(), campaign_.settings(), dice_) {}

  void play() {
    const auto style = [](bool random) { return random ? bots::Style::random : bots::Style::sensible; };
    const runtime::EventObserver observer = [this](const Campaign& before, const Event& event) { see(before, event); };
    runtime::apply(campaign_, opening(campaign_, dice_, false), observer);
    WindowId shown;
    for (int commands = 0; !campaign_.outcome; ++commands) {
      if (std::exchange(shown, campaign_.club.window) != campaign_.club.window) show();
      const int before = events_;
      runtime::play_on(campaign_, dice_, {style(seed_ % 2 == 0), style(seed_ % 3 == 0)}, 1, observer);
      if (events_ == before || commands > 20'000) throw std::logic_error("the campaign is stuck");
    }
    show();
  }

  int battles = 0;

 private:
  static Scenario playable(const std::string& file) {
    auto loaded = scenario::load(file);
    if (const auto* faults = std::get_if<scenario::Faults>(&loaded))
      throw std::logic_error("its export would be refused: " + describe(faults->front()));
    return std::get<Scenario>(std::move(loaded));
  }

  void see(const Campaign& before, const Event& event) {
    ++events_;
    battles += holds_alternative<event::BattleDecided>(event) ? 1 : 0;
    std::ignore = view::narrate(before, event);
    for (const std::string& problem : audit_.examine(protocol::read_event(protocol::write_event(event))))
      throw std::logic_error("its record would be refused: " + problem);
  }

  void show() const {
    const std::vector<SeatId> seats = rules::all_seats(campaign_);
    const SeatId seat = seats[campaign_.club.window.value % seats.size()];
    std::ignore = view::view_of(campaign_, seat, dice_);
    for (const view::Action& action : view::actions(campaign_, seat, dice_))
      std::ignore = rules::decide(campaign_, seat, action.suggestion, dice_);
    std::vector<view::Query> queries{query::Outlook{}, query::Forecast{}};
    for (const Battle& battle : campaign_.battles) {
      for (const Party party : {Party::imperial, Party::native})
        queries.emplace_back(query::Briefing{battle.id, party});
    }
    for (const view::Query& query : queries) std::ignore = view::answer(campaign_, seat, query);
  }

  int seed_;
  int events_ = 0;
  protocol::KeyedDice dice_;
  Campaign campaign_;
  audit::Audit audit_;
};

int battles_in_playing(const ScenarioMutator& mutant, int seed) try {
  ScenarioTrial trial{mutant.file(), seed};
  trial.play();
  return trial.battles;
} catch (const std::exception& error) {
  FAIL_CHECK("seed ", seed, ": ", std::string{error.what()}, ", after ", mutant.changes());
  return 0;
}

}  // namespace

TEST_CASE("scenarios that pass the check without any one field can be played") {
  const ScenarioMutator whole{restless("roman_frontier.json"), first_seed()};
  int passed = 0;
  int battles = 0;
  for (const std::string& place : ScenarioMutator{whole}.places()) {
    ScenarioMutator mutant = whole;
    if (mutant.omit(place)) battles += battles_in_playing(mutant, first_seed() + ++passed);
  }
  MESSAGE(passed, " omissions passed the check: ", battles, " battles");
  CHECK(passed > 30);
  CHECK(battles > 0);
}

TEST_CASE("openings that pass the check can be played, without any one field and after seeded changes") {
  const ScenarioMutator whole{with_an_opening(), first_seed()};
  std::vector<std::string> places = ScenarioMutator{whole}.places();
  std::erase_if(places, [](const std::string& place) { return !place.starts_with(".opening."); });
  int kept = 0;
  int battles = battles_in_playing(whole, first_seed());
  for (const std::string& place : places) {
    ScenarioMutator mutant = whole;
    if (mutant.omit(place)) battles += battles_in_playing(mutant, first_seed() + ++kept);
  }
  for (int seed = first_seed(); seed < first_seed() + from_environment("MUTANTS", 30); ++seed) {
    ScenarioMutator mutant{with_an_opening(), seed};
    for (int change = 0; change < 8; ++change)
      kept += mutant.mutate(places[(seed + (change * 7)) % places.size()]) ? 1 : 0;
    battles += battles_in_playing(mutant, seed);
  }
  MESSAGE(kept, " changes to an opening passed the check: ", battles, " battles");
  CHECK(kept > 60);
  CHECK(battles > 0);
}

// Each seed changes the next few places, so that a short run changes them all. Later seeds change more at random.
TEST_CASE("scenarios that pass the check after seeded changes can be played") {
  const std::string small = restless("roman_frontier.json");
  const std::string large = restless("sun_never_sets.json");
  const int mutants = from_environment("MUTANTS", 70);
  int kept = 0;
  int battles = 0;
  for (int seed = first_seed(); seed < first_seed() + mutants; ++seed) {
    ScenarioMutator mutant{seed % 100 == 99 ? large : small, seed};
    const std::vector<std::string> places = mutant.places();
    const int changes_each = 8 << (seed / 100 % 3);
    std::mt19937 random(seed);
    for (int change = 0; change < changes_each; ++change) {
      const std::size_t turn = (seed * changes_each) + change;
      kept += mutant.mutate(places[turn < places.size() ? turn : random() % places.size()]) ? 1 : 0;
    }
    battles += battles_in_playing(mutant, seed);
  }
  MESSAGE(mutants, " scenarios: ", kept, " changes, ", battles, " battles");
  CHECK(kept > 0);
}

}  // namespace despatch::test
