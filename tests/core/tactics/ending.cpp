#include "core/tactics/mechanics/casualties.hpp"
#include "tests/core/tactics/companion_fixture.hpp"

namespace despatch::test {
namespace {

struct Field {
  CompanionFixture game;
  PieceId foot = game.british();
  PieceId band = game.dervishes();

  void lose(PieceId unit, int fallen, int routed = 0) {
    game.play(entry::Lose{.piece = unit, .fallen = {fallen}, .routed = {routed}});
  }
  [[nodiscard]] Casualties count(PieceId unit) const { return game.card(unit).casualties.value(); }
};

TEST_CASE_FIXTURE(Field, "an army tests each turn once its dead, wounded and routed are more than half (§11.4)") {
  lose(band, 5, 5);
  CHECK_FALSE(game.shown().armies.at(1).must_test);
  game.end_turns(1);
  lose(band, 0, 1);
  CHECK(game.shown().armies.at(1).must_test);
  CHECK(game.play(entry::EndTurn{}, {3, 4}) == Contains("Turn 3 begins"));
  CHECK(game.play(entry::EndTurn{}, {3, 3}) == Contains("the Imperial side has won"));
  CHECK(game.refusal(entry::Move{foot}) == Contains("game is over"));
}

TEST_CASE_FIXTURE(Field, "further losses and walls bear on an army's test by the scenario's table") {
  game.play(entry::SetGround{.walls = Walls::city, .garrison = Party::native});
  lose(band, 14);
  CHECK(game.play(entry::EndTurn{}, {4, 4}) == Contains("−2 losses beyond the half, +1 behind walls = −1"));
  CHECK(game.table().scene.turn == 2);
}

TEST_CASE_FIXTURE(Field, "two armies that fail in the same turn draw, and both keep their wounded (§11.4)") {
  lose(foot, 15);
  lose(band, 15);
  CHECK(game.play(entry::EndTurn{}, {1, 1, 1, 1}) == Contains("a draw"));
  CHECK(tactics::lost_for_good(count(foot), false).value == 9);
}

TEST_CASE_FIXTURE(Field, "an army with nobody left has lost, even if the other fails its test") {
  lose(foot, 20);
  lose(band, 15);
  CHECK(game.refusal(entry::Conclude{Victor::imperial}) == Contains("no figure left"));
  CHECK(game.play(entry::EndTurn{}, {1, 1}) == Contains("the native side has won"));
}

TEST_CASE_FIXTURE(Field, "a withdrawing army's men inside walls and within four inches surrender (§11.4)") {
  const PieceId indoors = game.british();
  game.play(entry::Amend{.piece = indoors, .in_building = true});
  CHECK_FALSE(game.offers(entry::Corner{indoors}));
  game.play(entry::Conclude{Victor::native});
  CHECK(game.refusal(entry::Corner{foot, {1}}) == Contains("no building"));
  CHECK(game.play(entry::Corner{indoors, {4.5}}) == Contains("gets away"));
  CHECK(game.play(entry::Corner{indoors, {4}}) == Contains("surrenders"));
  CHECK(count(indoors).captured.value == 20);
  CHECK(count(foot).captured.value == 0);
  CHECK_FALSE(game.table().scene.conclusion.value().surrender);
}

TEST_CASE_FIXTURE(Field, "a beaten garrison that is in melee surrenders without a measurement (§11.4)") {
  game.play(entry::SetGround{.walls = Walls::city, .garrison = Party::imperial});
  game.play(entry::Fight{band, foot}, {1, even});
  CHECK(game.play(entry::Conclude{Victor::native}) == Contains("The Imperial army surrenders"));
  CHECK(count(foot).captured.value == 17);
}

TEST_CASE_FIXTURE(Field, "the winner's wounded return, and the loser loses those whom he cannot carry (§11.5)") {
  lose(foot, 10, 1);
  lose(band, 15, 3);
  SUBCASE("a withdrawal") {
    game.play(entry::Conclude{Victor::imperial});
    CHECK(count(band) == Casualties{.killed = {9}, .wounded = {6}, .routed = {3}, .carried_off = {2}});
    CHECK(tactics::lost_for_good(count(band), true).value == 9 + 4 + 3);
  }
  SUBCASE("a surrender") {
    game.play(entry::Conclude{Victor::imperial, true});
    CHECK(count(band) == Casualties{.killed = {9}, .wounded = {6}, .routed = {3}, .captured = {2}});
    CHECK(tactics::lost_for_good(count(band), true).value == 20);
  }
  CHECK(count(foot) == Casualties{.killed = {6}, .wounded = {4}, .routed = {1}});
  CHECK(tactics::lost_for_good(count(foot), false).value == 6 + 1);
}

}  // namespace
}  // namespace despatch::test
