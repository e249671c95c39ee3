#include "core/tactics/mechanics/casualties.hpp"
#include "tests/core/quick/wager.hpp"

namespace despatch::test {

TEST_CASE("squares hold at Abu Klea, Ulundi and Tamai" * counts_battles()) {
  CHECK(Wager({foot("british", 140)}, {foot("dervish", 300)}, Tactic::square).percent_won(Party::imperial) >= 75);
  CHECK(Wager({foot("british", 520)}, {foot("zulu", 1300)}, Tactic::square).percent_won(Party::imperial) >= 90);
  CHECK(Wager({foot("british", 400)}, {foot("dervish", 1000)}, Tactic::square).percent_won(Party::imperial) >= 75);
}

TEST_CASE("those victories come cheap" * counts_battles()) {
  CHECK(Wager({foot("british", 520)}, {foot("zulu", 1300)}, Tactic::square).percent_lost(Party::imperial) <= 10);
  CHECK(Wager({foot("british", 140)}, {foot("dervish", 300)}, Tactic::square).percent_lost(Party::imperial) <= 18);
}

TEST_CASE("the trenches of Tel el-Kebir fall by night, and not by day" * counts_battles()) {
  for (const Cover trenches : {Cover::improvised, Cover::prepared}) {
    const auto attacking = [&](Tactic tactic) {
      return Wager({foot("british", 1300)}, {foot("egyptian", 1800)}, tactic)
          .storming(trenches)
          .percent_won(Party::imperial);
    };
    CHECK(attacking(Tactic::night) > 50);
    CHECK(attacking(Tactic::line) < 50);
  }
}

TEST_CASE("a beaten army usually gets away with a third of its men or more") {
  for (const Wager& wager :
       {Wager({foot("british", 100)}, {foot("dervish", 400)}), Wager({foot("british", 60)}, {horse("boer", 60)})}) {
    int defeats = 0;
    int escapes = 0;
    for (int run = 0; run < 300; ++run) {
      const tactics::Verdict verdict = wager.run(run);
      const auto won = winner(verdict.victor);
      if (!won) continue;
      const Figures engaged = wager.trial.match.array(other(*won)).troops.front().figures;
      const Figures lost =
          tactics::lost_for_good((won == Party::native ? verdict.imperial : verdict.native).front(), true);
      ++defeats;
      escapes += (engaged - lost) * 3 >= engaged ? 1 : 0;
    }
    CHECK(escapes * 4 >= defeats * 3);
  }
}

TEST_CASE("numbers tell at Isandlwana, Intombe, Maiwand and Shaykan" * counts_battles()) {
  CHECK(Wager({foot("british", 130)}, {foot("zulu", 2000)}).percent_won(Party::native) >= 90);
  CHECK(Wager({foot("british", 10)}, {foot("zulu", 80)}).percent_won(Party::native) >= 75);
  CHECK(Wager({foot("british", 50), foot("indian", 200)}, {foot("afghan", 2500)}).percent_won(Party::native) >= 90);
  CHECK(Wager({foot("egyptian", 800)}, {foot("dervish", 4000)}, Tactic::square).percent_won(Party::native) >= 90);
}

TEST_CASE("prepared cover wins Kambula, and gives Rorke's Drift a hope and no more" * counts_battles()) {
  const auto behind_walls = [](int british, int zulus) {
    return Wager({foot("british", british)}, {foot("zulu", zulus)}, Tactic::line, Cover::prepared)
        .percent_won(Party::imperial);
  };
  CHECK(behind_walls(200, 2000) >= 75);
  CHECK(behind_walls(14, 350) >= 25);
  CHECK(behind_walls(14, 350) <= 90);
  CHECK(behind_walls(14, 10'000) <= 5);
}

TEST_CASE("fire wins Omdurman, and Boer rifles are favoured at Majuba" * counts_battles()) {
  CHECK(Wager({foot("british", 820), foot("egyptian", 1700)}, {foot("dervish", 5200)}).percent_won(Party::imperial) >=
        75);
  CHECK(Wager({foot("british", 40)}, {horse("boer", 45)}).percent_won(Party::native) >= 60);
}

TEST_CASE("forces of a campaign's size give both sides a hope" * counts_battles()) {
  for (const Wager& wager : {Wager({foot("british", 60)}, {foot("dervish", 220)}),
                             Wager({foot("british", 40), foot("indian", 40)}, {foot("afghan", 250)}, Tactic::square),
                             Wager({foot("egyptian", 60)}, {foot("dervish", 240)}, Tactic::line, Cover::improvised),
                             Wager({foot("british", 100)}, {foot("dervish", 270)}).storming(Cover::improvised)}) {
    CHECK(wager.percent_won(Party::imperial) >= 20);
    CHECK(wager.percent_won(Party::native) >= 20);
  }
}

}  // namespace despatch::test
