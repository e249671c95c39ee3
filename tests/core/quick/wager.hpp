#pragma once

#include <doctest/doctest.h>

#include <string>
#include <vector>

#include "tests/core/slow_build.hpp"
#include "tools/cases/scripted_campaign.hpp"
#include "tools/simulation/battle_odds.hpp"

namespace despatch::test {

// For a case that counts the results of thousands of battles. They are the same in every build, and far slower
// under the sanitisers.
inline doctest::skip counts_battles() { return doctest::skip(slow_build); }

inline const Campaign& standard_campaign() {
  static const Campaign campaign = cases::ScriptedCampaign{cases::Setup{}, {}}.campaign();
  return campaign;
}

inline const Tactics& battle_tables() { return standard_campaign().scenario().tactics; }

using Troops = std::vector<std::string>;

// A match in the built-in scenario, which the natives attack. It is fought to the finish unless a plan says otherwise.
struct Wager {
  Wager(const Troops& imperial, const Troops& native, Tactic tactic = Tactic::line, Cover works = Cover::open)
      : trial{{simulation::array_of(standard_campaign().scenario(), Party::imperial, imperial),
               simulation::array_of(standard_campaign().scenario(), Party::native, native)},
              {tactic},
              {},
              1} {
    trial.match.imperial.works = works;
    against_good_plans();
  }

  Wager& against_good_plans() {
    trial.native.clear();
    for (const Plan plan : tactics::good_plans(battle_tables(), trial.match, Party::native))
      trial.native.push_back({plan.tactic});
    return *this;
  }

  Wager& against(Tactic tactic) {
    trial.native = {{tactic}};
    return *this;
  }

  Wager& storming(Cover works) {
    trial.match.attacker = Party::imperial;
    trial.match.native.works = works;
    return against_good_plans();
  }

  [[nodiscard]] int percent_won(Party party, int runs = 1000) const {
    const simulation::Odds odds = simulation::odds_of(battle_tables(), trial, runs);
    return (party == Party::imperial ? odds.imperial_wins : odds.native_wins) * 100 / runs;
  }

  // The mean share of its figures that fall or rout.
  [[nodiscard]] double percent_lost(Party party) const {
    constexpr int runs = 1000;
    const simulation::Odds odds = simulation::odds_of(battle_tables(), trial, runs);
    double figures = 0;
    for (const tactics::Contingent& troops : trial.match.array(party).troops) figures += troops.figures.value;
    return 100 * static_cast<double>(party == Party::imperial ? odds.imperial_casualties : odds.native_casualties) /
           runs / figures;
  }

  [[nodiscard]] tactics::Verdict run(int number, tactics::Telling telling = tactics::Telling::result_only) const {
    return simulation::run_of(battle_tables(), trial, number, telling);
  }

  simulation::Trial trial;
};

inline std::string foot(const std::string& people, int figures) {
  return people + ":infantry:" + std::to_string(figures);
}
inline std::string horse(const std::string& people, int figures) {
  return people + ":cavalry:" + std::to_string(figures);
}

}  // namespace despatch::test
