#include <algorithm>

#include "tests/core/tactics/companion_fixture.hpp"

namespace despatch::test {
namespace {

using entry::Fight;

// At the random factors given, both sides strike at 5, and ten a side hit 50 men each.
const std::vector<int> drawn_round{3, even};

struct Clash {
  CompanionFixture game;
  PieceId foot = game.british();
  PieceId horde = game.horde(120);
};

TEST_CASE_FIXTURE(Clash, "a melee widens round by round while the natives stay in contact") {
  const doctest::String first = game.play(Fight{horde, foot}, drawn_round);
  CHECK(first == Contains("Round 1: 10 Imperial and 10 native figures"));
  CHECK(first == Contains("Neither wins"));
  CHECK(game.standing(foot) == 15);
  CHECK(game.standing(horde) == 115);
  // 15 at 4 hit 60 men and 30 at 4 hit 120. The British score 12, less 3 for losses and 2 for the defeat.
  const doctest::String second = game.play(Fight{horde, foot}, {even, 1, 6, 6});
  CHECK(second == Contains("Round 2: 15 Imperial and 30 native figures"));
  CHECK(second == Contains("British infantry 1 stands"));
  const doctest::String third = game.play(Fight{foot, horde}, {even, even, 10, 10});
  CHECK(third == Contains("Round 3: 3 Imperial and 15 native figures"));
  CHECK(third == Contains("British infantry 1 is destroyed"));
  CHECK(game.table().scene.melees.empty());
}

TEST_CASE_FIXTURE(Clash,
                  "a line taken in flank fights with two figures, or with those contacted, and a square has no flank") {
  Fight fight{.piece = horde, .against = foot, .flanked = Party::imperial};
  SUBCASE("two") {
    const doctest::String working = game.play(fight, {1, even, 10, 6, 6});
    CHECK(working == Contains("2 Imperial and 2 native"));
    CHECK(working == Contains("−3 taken in flank"));
  }
  SUBCASE("those contacted") {
    fight.contacted = Figures{6};
    CHECK(game.play(fight, drawn_round) == Contains("6 Imperial and 6 native"));
  }
  SUBCASE("natives too") {
    fight.flanked = Party::native;
    CHECK(game.play(fight, {even, even, 6, 6}) == Contains("10 Imperial and 2 native"));
  }
  SUBCASE("square") {
    game.play(entry::Amend{.piece = foot, .formation = Formation::square});
    CHECK(game.refusal(fight) == Contains("no flank"));
  }
}

TEST_CASE_FIXTURE(Clash, "the modifiers of both tables are set from the companion") {
  const PieceId lancers = game.british("cavalry", 12);
  game.play(entry::Amend{.piece = lancers, .lancers = true});
  game.play(entry::Amend{.piece = horde, .firearms = true, .fierce = true});
  Fight fight{.piece = lancers, .against = horde, .front_rank = Figures{10}, .leader_in_sight = true};
  SUBCASE("Imperial") {
    fight.better_ground = Party::imperial;
    CHECK(game.play(fight, {even, even, 6, 6}) ==
          Contains(
              "5 from the drilled table, +1 charging with the advantage of ground, +2 lancers in the first round = 8"));
  }
  SUBCASE("Mahdist") {
    fight.better_ground = Party::native;
    CHECK(game.play(fight, {even, even, 6, 6}) ==
          Contains("1 from the undrilled table, +1 led by a chief, +2 charging with the advantage of ground, "
                   "+2 in sight of their leader, −1 riflemen on foot, +1 fierce swordsmen = 6"));
  }
}

TEST_CASE_FIXTURE(Clash, "troops who are charged count their fire before contact, in the first round only") {
  game.play(entry::Fire{foot, horde, {6}}, {sure_hit, even});
  SUBCASE("from the front") {
    CHECK(game.play(Fight{horde, foot}, {3, even, 6, 6}) == Contains("scored 90 Imperial to 50 native"));
    CHECK(game.play(Fight{horde, foot}, {even, 1, 6, 6}) == Contains("scored 60 Imperial to 120 native"));
  }
  SUBCASE("but not if they charge themselves") {
    game.play(entry::Move{foot, Pace::charge});
    CHECK(game.play(Fight{foot, horde}, drawn_round) == Contains("scored 50 Imperial to 50 native"));
  }
  SUBCASE("nor when taken in flank") {
    CHECK(game.play(Fight{.piece = horde, .against = foot, .flanked = Party::imperial}, drawn_round) ==
          Contains("scored 10 Imperial to 10 native"));
  }
}

TEST_CASE_FIXTURE(Clash, "others may fire into a melee only at a body of more than 100, and their hits count in it") {
  const entry::Fire support{game.british(), horde, {6}};
  game.play(Fight{horde, foot}, drawn_round);
  CHECK(game.refusal(entry::Fire{foot, horde}) == Contains("in melee, and cannot fire"));
  CHECK(game.refusal(entry::Fire{game.muster(Party::native, "boer", "infantry", 20), foot}) == Contains("is in melee"));
  game.play(entry::Lose{.piece = horde, .fallen = {14}});
  REQUIRE(game.standing(horde) == 101);
  SUBCASE("101") {
    game.play(support, {sure_hit, even});
    CHECK(game.play(Fight{horde, foot}, {even, 1, 6, 6}) == Contains("scored 100 Imperial to 120 native"));
  }
  SUBCASE("100") {
    game.play(entry::Lose{.piece = horde, .fallen = {1}});
    CHECK(game.refusal(support) == Contains("more than 100 figures"));
  }
}

TEST_CASE_FIXTURE(Clash, "support fire at a body that has charged counts in the first round") {
  const entry::Fire support{.piece = game.british(), .target = horde, .range = {6}, .in_support = true};
  SUBCASE("once") {
    game.play(support, {sure_hit, even});
    CHECK(game.play(Fight{horde, foot}, {3, even, 6, 6}) == Contains("scored 90 Imperial to 50 native"));
    CHECK(game.play(Fight{horde, foot}, {even, 1, 6, 6}) == Contains("scored 60 Imperial to 120 native"));
  }
  SUBCASE("in that turn alone") {
    game.play(support, {sure_hit, even});
    game.end_turns(1);
    CHECK(game.play(Fight{horde, foot}, drawn_round) == Contains("scored 50 Imperial to 50 native"));
  }
  SUBCASE("and only at more than 100") {
    game.play(entry::Lose{.piece = horde, .fallen = {20}});
    CHECK(game.refusal(support) == Contains("more than 100 figures"));
  }
}

TEST_CASE_FIXTURE(Clash, "the next round is offered on the same flank") {
  game.play(Fight{.piece = horde, .against = foot, .flanked = Party::imperial, .contacted = Figures{6}}, drawn_round);
  const auto offered = std::get<view::TableOffers>(view::offers_at(plain_scenario(), game.table(), foot));
  const auto next = std::ranges::find_if(
      offered.offers, [](const view::TableOffer& offer) { return holds_alternative<Fight>(offer.suggestion); });
  REQUIRE(next != offered.offers.end());
  CHECK(game.play(next->suggestion, {3, even, 6, 6}) == Contains("Round 2: 6 Imperial and 12 native"));
}

TEST_CASE_FIXTURE(Clash, "a company that meets a second band is told to share out its front rank") {
  const PieceId band = game.dervishes();
  CHECK(game.play(Fight{horde, foot}, drawn_round) != Contains("another melee"));
  CHECK(game.play(Fight{band, foot}, drawn_round) == Contains("is in another melee too"));
}

TEST_CASE_FIXTURE(Clash, "troops aboard can be attacked only when their boat is beached") {
  const PieceId boat = game.add(entry::AddBoat{});
  game.play(entry::Attach{foot, boat});
  CHECK(game.refusal(Fight{horde, foot}) == Contains("afloat"));
  game.play(entry::RollCurrent{}, {1});
  game.play(entry::Sail{boat, Helm::beach});
  CHECK(game.play(Fight{horde, foot}, drawn_round) == Contains("10 Imperial and 10 native"));
}

TEST_CASE_FIXTURE(Clash, "troops in melee change no formation") {
  game.play(Fight{horde, foot}, drawn_round);
  CHECK(game.refusal(entry::Move{.piece = foot, .drills = {Drill::form_square}}) == Contains("as they stand"));
}

TEST_CASE_FIXTURE(Clash, "a gun's crew fights as foot, and loses the gun if it gives way or is cut down") {
  const PieceId gun = game.gun(Party::imperial);
  SUBCASE("gives way") {
    CHECK(game.play(Fight{horde, gun}, {even, even, 10, 1, 1}) == Contains("is abandoned and taken"));
  }
  SUBCASE("cut down") {
    CHECK(game.play(Fight{horde, gun}, drawn_round) == Contains("2 Imperial and 2 native"));
    CHECK(game.refusal(entry::Fire{gun, horde}) == Contains("in melee"));
    CHECK(game.play(Fight{horde, gun}, {even, even, 10}) == Contains("is taken"));
  }
  CHECK(game.body<piece::Gun>(gun).taken);
}

TEST_CASE_FIXTURE(Clash, "a reaction test stands, falls back or routs by the scenario's table, once a turn") {
  game.play(entry::Lose{.piece = foot, .fallen = {5}});
  CHECK(game.play(entry::React{foot}, {3, 3}) == Contains("1 stands."));
  CHECK(game.refusal(entry::React{foot}) == Contains("has taken its test"));
  game.end_turns(1);
  CHECK(game.play(entry::React{foot}, {1, 2}) == Contains("1 falls back."));
  game.end_turns(1);
  CHECK(game.play(entry::React{foot}, {1, 1}) == Contains("1 routs."));
  CHECK(game.body<piece::Troops>(foot).routed.value == 15);
}

}  // namespace
}  // namespace despatch::test
