#include "tests/core/tactics/companion_fixture.hpp"

namespace despatch::test {
namespace {

struct Convoy {
  CompanionFixture game;
  PieceId foot = game.british();
  PieceId band = game.dervishes();
  PieceId mules = game.add(entry::AddTrain{.animals = 4});
  entry::Resupply draw{foot, mules};

  Convoy() { game.play(entry::Amend{.piece = foot, .ammunition = 2}); }
};

TEST_CASE("an animal carries 120 small-arms rounds, 12 shells or 12 magazines, and two share a handler") {
  CompanionFixture game;
  const auto laden = [&](Load load, int animals) {
    return game.add(entry::AddTrain{.load = load, .animals = animals});
  };
  CHECK(game[laden(Load::small_arms, 1)].ammunition == 120);
  CHECK(game[laden(Load::artillery, 1)].ammunition == 12);
  CHECK(game[laden(Load::machine_gun, 2)].ammunition == 24);
  CHECK(game.body<piece::Train>(laden(Load::small_arms, 2)).handlers.value == 1);
  CHECK(game.body<piece::Train>(laden(Load::small_arms, 3)).handlers.value == 2);
}

TEST_CASE_FIXTURE(Convoy, "resupply takes two turns, in which the unit neither moves nor fires") {
  game.play(draw);
  for (int turn = 1; turn <= 2; ++turn) {
    CHECK(game[foot].ammunition == 2);
    CHECK(game.refusal(entry::Move{foot}) == Contains("drawing ammunition"));
    CHECK(game.refusal(entry::Fire{foot, band}) == Contains("drawing ammunition"));
    game.end_turns(1);
  }
  CHECK(game[foot].ammunition == 12);
  CHECK(game[mules].ammunition == 470);
  CHECK(game.offers(entry::Move{foot}));
}

TEST_CASE_FIXTURE(Convoy, "a unit that has moved cannot begin to draw ammunition, but one that was shot at can") {
  game.play(entry::Lose{.piece = foot, .fallen = {1}});
  CHECK(game.offers(draw));
  game.play(entry::Move{foot});
  CHECK(game.refusal(draw) == Contains("two whole turns"));
}

TEST_CASE_FIXTURE(Convoy, "nothing is drawn if the animals are led away or the unit is charged") {
  game.play(draw);
  SUBCASE("led away") { game.play(entry::Move{mules}); }
  SUBCASE("charged") { game.play(entry::Fight{band, foot}, {3, even}); }
  game.end_turns(2);
  CHECK(game[foot].ammunition == 2);
}

TEST_CASE_FIXTURE(Convoy, "a gun draws only its own kind of ammunition, and no more than the animals have") {
  const PieceId gun = game.gun(Party::imperial);
  const PieceId shells = game.add(entry::AddTrain{.load = Load::artillery, .animals = 1});
  game.play(entry::Amend{.piece = gun, .ammunition = 0});
  game.play(entry::Amend{.piece = shells, .ammunition = 5});
  CHECK(game.refusal(entry::Resupply{gun, mules}) == Contains("wrong ammunition"));
  game.play(entry::Resupply{gun, shells});
  game.end_turns(2);
  CHECK(game[gun].ammunition == 5);
  CHECK(game[shells].ammunition == 0);
}

TEST_CASE_FIXTURE(Convoy, "troops detailed in place of handlers lead the animals, and are no losses but do not fire") {
  game.play(entry::Amend{.piece = mules, .handlers = Figures{}});
  CHECK(game.refusal(draw) == Contains("out of control"));
  CHECK(game.refusal(entry::Move{mules}) == Contains("out of control"));
  game.play(entry::Attach{mules, foot});
  game.play(entry::Amend{.piece = mules, .detailed = Figures{2}});
  CHECK(game.offers(draw));
  CHECK(game.standing(foot) == 20);
  CHECK(game.play(entry::Fire{foot, band}, {sure_hit, even, 10}) == Contains("18 figures will hit 36 men"));
  CHECK(game.play(entry::Fight{foot, band}, {even, even, 10, 10, 6, 6}) == Contains("9 Imperial and 9 native"));
}

TEST_CASE_FIXTURE(Convoy, "no figure both leads animals and fires in one turn") {
  game.play(entry::Attach{mules, foot});
  SUBCASE("leading first") {
    game.play(entry::Amend{.piece = mules, .detailed = Figures{2}});
    game.play(entry::Move{mules});
    CHECK(game.refusal(entry::Amend{.piece = mules, .detailed = Figures{}}) == Contains("stay with it"));
    CHECK(game.refusal(entry::Attach{mules}) == Contains("stay with it"));
  }
  SUBCASE("firing first") {
    game.play(entry::Fire{foot, band}, {1});
    CHECK(game.refusal(entry::Amend{.piece = mules, .detailed = Figures{2}}) == Contains("has been in action"));
  }
}

}  // namespace
}  // namespace despatch::test
