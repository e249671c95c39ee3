#include "core/tactics/mechanics/fire.hpp"
#include "tests/core/tactics/companion_fixture.hpp"

namespace despatch::test {
namespace {

using entry::Fire;

struct Firefight {
  CompanionFixture game;
  PieceId foot = game.british();
  PieceId gatling = game.gun(Party::imperial, GunKind::machine);
  PieceId horde = game.horde(100);

  [[nodiscard]] Fire volley(int inches = 12) const { return {foot, horde, {1.0 * inches}}; }
  [[nodiscard]] Fire rapid(PieceId firer) const {
    return {.piece = firer, .target = horde, .range = {12}, .rapid = true};
  }
  [[nodiscard]] Fire burst(int rounds) const {
    return {.piece = gatling, .target = horde, .range = {18}, .burst = rounds};
  }
  void jam() { game.play(burst(20), {1, 1}); }
};

TEST_CASE("in the shipped tables a machine gun at 18 inches hits on 5, and nine firers at 4 with +1 hit 19 men") {
  CompanionFixture game{shipped_scenario()};
  game.british();
  const Fire fire{
      .piece = game.gun(Party::imperial, GunKind::machine), .target = game.dervishes(), .range = {18}, .burst = 9};
  CHECK(game.play(fire, {4, 9}) == Contains("it misses"));
  game.end_turns(1);
  const doctest::String working = game.play(fire, {5, 9, 3, 10});
  CHECK(working == Contains("4 at this range."));
  CHECK(working == Contains("shows 3, which gives +1"));
  CHECK(working == Contains("9 figures will hit 19 men"));
}

TEST_CASE_FIXTURE(Firefight, "a range may have a fraction, and any part of an inch beyond a band is in the next") {
  CHECK(game.refusal(Fire{foot, horde, {24.5}}) == Contains("from 0″ to 24″"));
  CHECK(game.refusal(Fire{foot, horde, {-0.5}}) == Contains("from 0″ to 24″"));
  CHECK(game.play(Fire{foot, horde, {12.5}}, {4}) == Contains("At 12½″, rifles hit on 5"));
  game.end_turns(1);
  CHECK(game.play(Fire{foot, horde, {11.5}}, {2}) == Contains("At 11½″, rifles hit on 3"));
  CHECK(game.refusal(entry::Move{.piece = foot, .distance = TapeInches{6.1}}) == Contains("from 0″ to 6″"));
  CHECK(game.play(entry::Move{.piece = foot, .distance = TapeInches{4.5}}) == Contains("moves 4½″"));
}

TEST_CASE("each circumstance of a shot adds its own entry in the fire table") {
  const auto factor = [](const tactics::Shot& shot) {
    return tactics::fire_factor(plain_scenario().tactics, {.factor = 10}, shot).total();
  };
  CHECK(factor({}) == 10);
  CHECK(factor({.skill = 1}) == 11);
  CHECK(factor({.moved = true}) == 9);
  CHECK(factor({.from_the_saddle = true}) == 8);
  CHECK(factor({.cover = Cover::improvised}) == 7);
  CHECK(factor({.cover = Cover::prepared}) == 6);
  CHECK(factor({.formation = Formation::skirmish}) == 5);
  CHECK(factor({.formation = Formation::square}) == 16);
}

TEST_CASE_FIXTURE(Firefight, "a unit fires once a turn within its range, and marks off a box whether it hits or not") {
  CHECK(game.refusal(volley(25)) == Contains("from 0″ to 24″"));
  CHECK(game.play(volley(12), {3, even}) == Contains("4 figures lost"));
  CHECK(game.refusal(volley()) == Contains("has fired"));
  game.end_turns(1);
  CHECK(game.play(volley(13), {4}) == Contains("it misses"));
  CHECK(game[foot].ammunition == 10);
  game.end_turns(1);
  game.play(entry::Amend{.piece = foot, .ammunition = 0});
  CHECK(game.refusal(volley()) == Contains("no ammunition"));
  CHECK(game.refusal(Fire{horde, foot}) == Contains("nothing to fire"));
}

TEST_CASE("a burst fires what was declared on that or more, and otherwise fires the roll and jams") {
  const auto is = [](tactics::Burst burst, int firers, bool jams) {
    return burst.firers == Figures{firers} && burst.jams == jams;
  };
  CHECK(is(tactics::burst(8, 9), 8, false));
  CHECK(is(tactics::burst(8, 8), 8, false));
  CHECK(is(tactics::burst(8, 7), 7, true));
  CHECK(is(tactics::burst(1, 1), 1, false));
  CHECK(is(tactics::burst(20, 20), 20, false));
}

TEST_CASE_FIXTURE(Firefight, "a burst is 1 to 20, and the one that jams the gun still takes effect") {
  CHECK(game.refusal(burst(0)) == Contains("from 1 to 20"));
  CHECK(game.refusal(burst(21)) == Contains("from 1 to 20"));
  CHECK(game.play(burst(10), {sure_hit, 6, even}) == Contains("3 figures lost. The gun jams."));
  CHECK(game.refusal(entry::ClearJam{gatling}) == Contains("from the turn after"));
  game.end_turns(1);
  CHECK(game.refusal(burst(1)) == Contains("is jammed"));
}

TEST_CASE("a jam clears on 1 in the first turn, up to anything but 6 in the fifth") {
  for (int turns = 1; turns <= 5; ++turns) {
    Firefight cleared;
    cleared.jam();
    cleared.game.end_turns(turns);
    Firefight stuck = cleared;
    CHECK(cleared.game.play(entry::ClearJam{cleared.gatling}, {turns}) == Contains("is cleared"));
    CHECK(cleared.game.offers(cleared.burst(5)));
    CHECK(stuck.game.play(entry::ClearJam{stuck.gatling}, {turns + 1}) ==
          Contains(turns < 5 ? "still jammed" : "is ruined"));
    CHECK_FALSE(stuck.game.offers(entry::ClearJam{stuck.gatling}));
  }
}

TEST_CASE_FIXTURE(Firefight, "it takes two unoccupied gunners to clear a jam, and five turns of neglect ruin the gun") {
  jam();
  game.end_turns(1);
  game.play(entry::Move{gatling});
  CHECK(game.refusal(entry::ClearJam{gatling}) == Contains("two gunners"));
  game.end_turns(1);
  game.play(entry::Amend{.piece = gatling, .gunners = Figures{2}});
  CHECK(game.offers(entry::ClearJam{gatling}));
  game.play(entry::Amend{.piece = gatling, .gunners = Figures{1}});
  CHECK(game.refusal(entry::ClearJam{gatling}) == Contains("two gunners"));
  game.end_turns(3);
  CHECK_FALSE(game.card(gatling).out_of_action);
  CHECK(game.play(entry::EndTurn{}) == Contains("is ruined"));
  CHECK(game.card(gatling).out_of_action);
}

TEST_CASE_FIXTURE(Firefight, "rapid fire by rifles or a field gun doubles the casualties and costs three rounds") {
  CHECK(game.play(rapid(foot), {sure_hit, even}) == Contains("8 figures lost"));
  CHECK(game[foot].ammunition == 9);
  CHECK(game.play(rapid(game.gun(Party::imperial)), {sure_hit, even}) == Contains("6 figures lost"));
  game.end_turns(1);
  game.play(entry::Amend{.piece = foot, .ammunition = 2});
  CHECK(game.refusal(rapid(foot)) == Contains("costs three rounds"));
}

TEST_CASE_FIXTURE(Firefight, "a band that has moved and fired cannot do so again by joining another") {
  const PieceId first = game.muster(Party::native, "boer", "infantry", 20);
  const PieceId second = game.muster(Party::native, "boer", "infantry", 20);
  game.play(entry::Move{second});
  game.play(Fire{second, foot, {6}}, {1});
  game.play(entry::Join{second, first});
  CHECK(game.refusal(Fire{first, foot, {6}}) == Contains("has fired"));
  CHECK(game.refusal(entry::Move{first}) == Contains("has moved"));
}

TEST_CASE_FIXTURE(Firefight, "rapid fire is barred by a move, a coming melee or a lost officer, in whichever order") {
  Fire fire = rapid(foot);
  SUBCASE("after a move") {
    game.play(entry::Move{foot});
    CHECK(game.refusal(fire) == Contains("has moved"));
  }
  SUBCASE("aboard a boat that has moved") {
    const PieceId boat = game.add(entry::AddBoat{});
    game.play(entry::Attach{foot, boat});
    game.play(entry::RollCurrent{}, {1});
    game.play(entry::Sail{boat}, {1, 1, 1, 1, 1});
    CHECK(game.refusal(fire) == Contains("has moved"));
  }
  SUBCASE("in tow") {
    const PieceId steamer = game.add(entry::AddBoat{.hull = Hull::steamer});
    const PieceId barge = game.add(entry::AddBoat{.hull = Hull::barge});
    game.play(entry::Attach{barge, steamer});
    game.play(entry::Attach{foot, barge});
    game.play(entry::RollCurrent{}, {1});
    SUBCASE("after the steamer has sailed") {
      game.play(entry::Sail{steamer}, {1, 1, 1, 1, 1, 1, 1});
      CHECK(game.refusal(fire) == Contains("has moved"));
    }
    SUBCASE("before it sails, or they land") {
      game.play(fire, {1});
      CHECK(game.refusal(entry::Sail{steamer}) == Contains("fired rapidly"));
      CHECK(game.refusal(entry::Attach{foot}) == Contains("fired rapidly"));
    }
    SUBCASE("after landing") {
      game.play(entry::Attach{foot});
      CHECK(game.refusal(fire) == Contains("has moved"));
      CHECK(game.refusal(entry::Move{foot}) == Contains("has moved"));
    }
  }
  SUBCASE("before a melee") {
    fire.will_melee = true;
    CHECK(game.refusal(fire) == Contains("will fight this turn"));
  }
  SUBCASE("with no officer") {
    game.play(entry::Amend{.piece = foot, .officer = false});
    CHECK(game.refusal(fire) == Contains("lost its officer"));
  }
  SUBCASE("no move or melee follows it") {
    game.play(fire, {1});
    CHECK(game.refusal(entry::Move{foot}) == Contains("fired rapidly"));
    CHECK(game.refusal(entry::Fight{horde, foot}) == Contains("fired rapidly"));
  }
}

TEST_CASE_FIXTURE(Firefight, "neither machine guns nor natives fire rapidly") {
  Fire fire = burst(5);
  fire.rapid = true;
  CHECK(game.refusal(fire) == Contains("machine gun cannot"));
  const PieceId boers = game.muster(Party::native, "boer", "infantry", 20);
  CHECK(game.refusal(Fire{.piece = boers, .target = foot, .rapid = true}) == Contains("Only Imperial"));
}

}  // namespace
}  // namespace despatch::test
