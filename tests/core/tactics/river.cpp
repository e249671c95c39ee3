#include <cstddef>

#include "core/tactics/mechanics/river.hpp"
#include "tests/core/tactics/companion_fixture.hpp"

namespace despatch::test {
namespace {

using entry::Sail;
using tactics::BoatHit;

// So many fours for the boat, and a two for the current.
std::vector<int> fours_and_a_two(std::size_t fours) {
  std::vector<int> dice(fours, 4);
  dice.push_back(2);
  return dice;
}

struct Reach {
  CompanionFixture game;
  PieceId foot = game.british();
  PieceId boers = game.muster(Party::native, "boer", "infantry", 20);
  PieceId gun = game.gun(Party::native);
  PieceId steamer = game.add(entry::AddBoat{.hull = Hull::steamer});

  Reach() {
    game.british("infantry", 60);
    game.play(entry::RollCurrent{}, {3});
    game.play(entry::Attach{foot, steamer});
  }

  // The gun's 30 men are three hits.
  doctest::String shell(std::vector<int> dice) {
    dice.insert(dice.begin(), {sure_hit, even});
    return game.play(entry::Fire{gun, steamer, {20}}, dice);
  }
};

TEST_CASE("the current is one die on 1 to 3 and two on 4 to 6, and is rolled once") {
  for (int d6 = 1; d6 <= 6; ++d6) {
    CompanionFixture game;
    const PieceId dhow = game.add(entry::AddBoat{});
    CHECK(game.refusal(Sail{dhow}) == Contains("current first"));
    CHECK(game.play(entry::RollCurrent{}, {d6}) == Contains(d6 < 4 ? "runs at 1d6" : "runs at 2d6"));
    CHECK(game.refusal(entry::RollCurrent{}) == Contains("once"));
    CHECK(game.play(Sail{dhow}, std::vector<int>(d6 < 4 ? 5 : 6, 1)) == Contains(d6 < 4 ? "makes 5″" : "makes 6″"));
  }
}

TEST_CASE_FIXTURE(Reach, "a steamer rolls six dice and a dhow four, plus or minus the current") {
  const PieceId dhow = game.add(entry::AddBoat{});
  CHECK(game.play(Sail{steamer}, fours_and_a_two(6)) == Contains("makes 26″ downstream"));
  CHECK(game.play(Sail{dhow, Helm::upstream}, fours_and_a_two(4)) == Contains("makes 14″ upstream"));
  CHECK(game.refusal(Sail{steamer}) == Contains("has moved"));
  game.end_turns(1);
  CHECK(game.play(Sail{dhow, Helm::upstream}, {1, 1, 1, 1, 6}) == Contains("carried 2″ downstream"));
}

TEST_CASE_FIXTURE(Reach,
                  "a boat stops on the current's dice, and starts at a half, three quarters and then full speed") {
  CHECK(game.play(Sail{steamer, Helm::stop}, {5}) == Contains("goes 5″ and drops anchor"));
  for (const char* made : {"makes 13″", "makes 19½″", "makes 26″"}) {
    game.end_turns(1);
    CHECK(game.play(Sail{steamer}, fours_and_a_two(6)) == Contains(made));
  }
}

TEST_CASE_FIXTURE(Reach, "a boat reverses on the current's dice, and moves normally next turn") {
  CHECK(game.play(Sail{steamer, Helm::reverse}, {5}) == Contains("goes 5″ and comes about"));
  game.end_turns(1);
  CHECK(game.play(Sail{steamer, Helm::upstream}, fours_and_a_two(6)) == Contains("makes 22″ upstream"));
}

TEST_CASE_FIXTURE(Reach, "each dhow or barge in tow takes three inches from its steamer") {
  const PieceId barge = game.add(entry::AddBoat{.hull = Hull::barge});
  game.play(entry::Attach{barge, steamer});
  game.play(entry::Attach{game.add(entry::AddBoat{}), steamer});
  CHECK(game.refusal(Sail{barge}) == Contains("in tow"));
  CHECK(game.play(Sail{steamer}, fours_and_a_two(6)) == Contains("makes 20″"));
  game.play(entry::Attach{barge});
  CHECK(game.refusal(Sail{barge}) == Contains("has moved"));
  game.end_turns(1);
  CHECK(game.play(Sail{barge}, {2}) == Contains("makes 2″"));
}

TEST_CASE_FIXTURE(Reach, "whatever has moved this turn gets no second move from a boat") {
  const PieceId dhow = game.add(entry::AddBoat{});
  SUBCASE("a dhow that has sailed is not towed") {
    game.play(Sail{dhow}, fours_and_a_two(4));
    game.play(entry::Attach{dhow, steamer});
    CHECK(game.refusal(Sail{steamer}) == Contains("has moved"));
  }
  SUBCASE("troops who have marched to the bank are not carried") {
    const PieceId company = game.british();
    game.play(entry::Move{company});
    game.play(entry::Attach{company, dhow});
    CHECK(game.refusal(Sail{dhow}) == Contains("has moved"));
    CHECK(game.refusal(entry::Attach{company}) == Contains("has moved"));
  }
  SUBCASE("passengers neither land nor sail on in another boat") {
    game.play(Sail{steamer}, fours_and_a_two(6));
    CHECK(game.refusal(entry::Attach{foot}) == Contains("has moved"));
    game.play(entry::Attach{foot, dhow});
    CHECK(game.refusal(Sail{dhow}) == Contains("has moved"));
  }
  SUBCASE("those in a dhow that is cast off have still moved") {
    game.play(entry::Attach{foot, dhow});
    game.play(entry::Attach{dhow, steamer});
    game.play(Sail{steamer}, fours_and_a_two(6));
    game.play(entry::Attach{dhow});
    CHECK(game.refusal(entry::Fire{.piece = foot, .target = boers, .rapid = true}) == Contains("has moved"));
  }
}

TEST_CASE("the hit table is the printed one, with 13 on the troops, and small arms harm only troops and crew") {
  const auto reads = [](int from, int to, BoatHit hit, bool by_small_arms) {
    for (int d20 = from; d20 <= to; ++d20) {
      CHECK((tactics::boat_hit(d20, false) == hit));
      CHECK((tactics::boat_hit(d20, true) == (by_small_arms ? std::optional{hit} : std::nullopt)));
    }
  };
  reads(1, 13, BoatHit::troops, true);
  reads(14, 15, BoatHit::crew, true);
  reads(16, 17, BoatHit::small_hole, false);
  reads(18, 19, BoatHit::large_hole, false);
  reads(20, 20, BoatHit::explosion, false);
}

TEST_CASE_FIXTURE(Reach, "rifle fire at a boat strikes its troops and crew, and nothing else") {
  CHECK(game.refusal(entry::Fire{boers, foot}) == Contains("fire at the boat"));
  CHECK(game.play(entry::Fire{boers, steamer}, {sure_hit, even, 1, 14, 18, 20}) == Contains("4 hits"));
  CHECK(game.standing(foot) == 19);
  CHECK(game.body<piece::Boat>(steamer).crew == 1);
  CHECK(game.play(Sail{steamer}, fours_and_a_two(6)) == Contains("makes 26″"));
}

TEST_CASE_FIXTURE(Reach, "a steamer has two stands of crew, or four with a naval party, and drifts without them") {
  CHECK(game.body<piece::Boat>(game.add(entry::AddBoat{.hull = Hull::steamer, .naval_party = true})).crew == 4);
  shell({14, 15, 1});
  CHECK(game.refusal(Sail{steamer, Helm::upstream}) == Contains("no crew"));
  CHECK(game.play(Sail{steamer}, {5}) == Contains("is adrift, and goes 5″"));
}

TEST_CASE_FIXTURE(Reach, "a small hole costs one die of speed and a large one two") {
  shell({16, 18, 1});
  CHECK(game.play(Sail{steamer}, fours_and_a_two(3)) == Contains("makes 14″"));
}

TEST_CASE("four small holes sink a boat, or two large, or one large and two small") {
  const auto sinks = [](int small, int large) {
    return tactics::is_sinking({.small_holes = small, .large_holes = large});
  };
  CHECK_FALSE(sinks(3, 0));
  CHECK_FALSE(sinks(1, 1));
  CHECK(sinks(4, 0));
  CHECK(sinks(0, 2));
  CHECK(sinks(2, 1));
}

TEST_CASE_FIXTURE(Reach, "a sinking boat has a d6 of moves in which to be beached, or all aboard are lost") {
  CHECK(shell({18, 19, 14, 2}) == Contains("will sink at the end of turn 3"));
  game.end_turns(2);
  CHECK(game.standing(foot) == 20);
  SUBCASE("lost") {
    CHECK(game.play(entry::EndTurn{}) == Contains("goes down"));
    CHECK(game.standing(foot) == 0);
  }
  SUBCASE("beached") {
    game.play(Sail{steamer, Helm::beach});
    game.end_turns(1);
    game.play(entry::Attach{foot});
    CHECK(game.standing(foot) == 20);
  }
}

TEST_CASE_FIXTURE(Reach, "an explosion destroys the boat and all in it, and leaves no wounded") {
  const PieceId deck_gun = game.gun(Party::imperial);
  game.play(entry::Attach{deck_gun, steamer});
  CHECK(shell({20}) == Contains("blows up"));
  CHECK(game.card(steamer).out_of_action);
  CHECK(game.card(deck_gun).out_of_action);
  game.play(entry::Conclude{Victor::imperial});
  CHECK(game.card(foot).casualties.value().killed.value == 20);
}

}  // namespace
}  // namespace despatch::test
