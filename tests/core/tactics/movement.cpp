#include <fmt/format.h>

#include <string>

#include "core/tactics/mechanics/movement.hpp"
#include "tests/core/tactics/companion_fixture.hpp"

namespace despatch::test {
namespace {

using entry::Move;
using tactics::Gait;

std::string cell(const tactics::Mover& mover, Pace pace) {
  const auto rate = tactics::rate(mover, pace);
  if (!rate) return "-";
  return rate->dice == 0 ? std::to_string(rate->inches.value) : fmt::format("{}+{}d6", rate->inches.value, rate->dice);
}

// Normal, charge and pursued.
std::string row(bool drilled, Gait gait, Formation formation = Formation::column) {
  const tactics::Mover mover{drilled, gait, formation};
  return fmt::format("{} {} {}", cell(mover, Pace::normal), cell(mover, Pace::charge), cell(mover, Pace::pursued));
}

TEST_CASE("the movement table is the printed one, with an Imperial charge added to the formation's move") {
  CHECK(row(true, Gait::foot) == "9 15 3+1d6");
  CHECK(row(true, Gait::foot, Formation::line) == "6 12 3+1d6");
  CHECK(row(true, Gait::foot, Formation::skirmish) == "15 15 15");
  CHECK(row(true, Gait::mounted) == "15 21 6+2d6");
  CHECK(row(true, Gait::mounted, Formation::line) == "12 18 6+2d6");
  CHECK(row(true, Gait::limbered) == "9 - -");
  CHECK(row(true, Gait::manhandled) == "6 - -");
  CHECK(row(false, Gait::foot) == "12 15 6+1d6");
  CHECK(row(false, Gait::mounted) == "15 21 6+2d6");
  CHECK(row(false, Gait::limbered) == "9 - 3+1d6");
  CHECK(row(false, Gait::manhandled) == "6 - 3+1d6");
  CHECK(cell({true, Gait::foot, Formation::square}, Pace::normal) == "3");
}

TEST_CASE("a piece moves once a turn, no further than its allowance, and is told to wheel (note q)") {
  CompanionFixture game;
  const PieceId foot = game.british();
  CHECK(game.refusal(Move{.piece = foot, .distance = TapeInches{7}}) == Contains("from 0″ to 6″"));
  CHECK(game.play(Move{foot}) == Contains("It may go 6″, straight or by wheeling"));
  CHECK(game.refusal(Move{foot}) == Contains("has moved this turn"));
  game.end_turns(1);
  CHECK(game.play(Move{foot, Pace::pursued}, {4}) == Contains("moves up to 7″"));
}

TEST_CASE("camelry move as cavalry") {
  CompanionFixture game;
  const PieceId camels = game.british("cavalry", 12);
  game.play(entry::Amend{.piece = camels, .mount = Mount::camel});
  CHECK(game.play(Move{camels}) == Contains("moves up to 12″"));
}

TEST_CASE("beaten Mahdists fall back, and a charge is followed up, at pursued speed only (notes a and b)") {
  CompanionFixture game;
  const PieceId horse = game.british("cavalry", 12);
  const PieceId band = game.dervishes();
  game.play(Move{horse, Pace::charge});
  // Six a side: 30 men at factor 5 against 12 at factor 2. Two dice of 5, less 2 for the defeat, fall back.
  CHECK(game.play(entry::Fight{horse, band}, {even, even, 10, 2, 3}) == Contains("falls back"));
  CHECK(game.refusal(Move{band}) == Contains("at pursued speed"));
  CHECK(game.refusal(Move{horse, Pace::charge}) == Contains("at pursued speed"));
  CHECK(game.play(Move{band, Pace::pursued}, {5}) == Contains("moves up to 11″"));
  CHECK(game.play(Move{horse, Pace::pursued}, {1, 2}) == Contains("moves up to 9″"));
  CHECK(game.refusal(Move{horse, Pace::pursued}) == Contains("has moved"));
}

TEST_CASE("pack animals keep their escort's pace, and a wagon goes nine inches (notes c and d)") {
  CompanionFixture game;
  const PieceId horse = game.british("cavalry", 12);
  const PieceId mules = game.add(entry::AddTrain{.animals = 2});
  const PieceId wagon = game.add(entry::AddTrain{.animals = 2, .wagon = true});
  game.play(entry::Attach{mules, horse});
  game.play(entry::Attach{wagon, horse});
  CHECK(game.play(Move{mules}) == Contains("moves up to 12″"));
  CHECK(game.play(Move{wagon}) == Contains("moves up to 9″"));
}

TEST_CASE("one pursued vehicle in twenty loses a wheel, and stands for a d4 of turns (note e)") {
  int lost = 0;
  for (int d20 = 1; d20 <= 20; ++d20) lost += tactics::wheel_comes_off(d20) ? 1 : 0;
  CHECK(lost == 1);

  CompanionFixture game;
  game.dervishes();
  const PieceId gun = game.gun(Party::native);
  const PieceId wagon = game.add(entry::AddTrain{.animals = 2, .wagon = true});
  game.play(Move{gun, Pace::pursued}, {6, 2});
  CHECK(game.play(Move{wagon, Pace::pursued}, {6, 1, 2}) == Contains("loses a wheel"));
  game.end_turns(2);
  CHECK(game.offers(Move{gun}));
  CHECK(game.refusal(Move{wagon}) == Contains("wheel off"));
  game.end_turns(1);
  CHECK(game.offers(Move{wagon}));
}

TEST_CASE("mounting or dismounting takes half a move, and only one is done in it (note f)") {
  CompanionFixture game;
  const PieceId horse = game.british("cavalry", 12);
  CHECK(game.refusal(Move{.piece = horse, .drills = {Drill::dismount, Drill::mount}}) == Contains("not both"));
  CHECK(game.play(Move{.piece = horse, .drills = {Drill::dismount}, .move_first = true}) ==
        Contains("moves up to 6″ and dismounts"));
  game.end_turns(1);
  CHECK(game.play(Move{horse}) == Contains("moves up to 6″"));
  game.end_turns(1);
  CHECK(game.play(Move{.piece = horse, .drills = {Drill::mount}}) == Contains("mounts and moves up to 6″"));
}

TEST_CASE("of native horsemen only riflemen dismount, and they then move as foot (note g)") {
  CompanionFixture game;
  const PieceId spears = game.dervishes("cavalry");
  const PieceId rifles = game.muster(Party::native, "boer", "cavalry", 20);
  CHECK(game.refusal(Move{.piece = spears, .drills = {Drill::dismount}}) == Contains("only riflemen"));
  game.play(Move{.piece = rifles, .drills = {Drill::dismount}});
  game.end_turns(1);
  CHECK(game.play(Move{rifles}) == Contains("moves up to 12″"));
}

TEST_CASE("line and square are each half a move from column and a whole move from each other (notes h and i)") {
  const auto both_ways = [](Formation one, Formation another) {
    CHECK(tactics::time_to_form(one, another).value == tactics::time_to_form(another, one).value);
    return tactics::time_to_form(one, another).value;
  };
  CHECK(both_ways(Formation::column, Formation::line) == 1);
  CHECK(both_ways(Formation::column, Formation::square) == 1);
  CHECK(both_ways(Formation::line, Formation::square) == 2);
  CHECK(both_ways(Formation::skirmish, Formation::column) == 2);
  CHECK(both_ways(Formation::skirmish, Formation::line) == 2);

  CompanionFixture game;
  const PieceId foot = game.british();
  CHECK(game.refusal(Move{.piece = foot, .drills = {Drill::form_square, Drill::form_column}}) ==
        Contains("more than one move"));
  CHECK(game.play(Move{.piece = foot, .drills = {Drill::form_column}}) == Contains("forms column and moves up to 4½″"));
  game.end_turns(1);
  CHECK(game.play(Move{.piece = foot, .drills = {Drill::form_square}}) == Contains("forms square and moves up to 1½″"));
  game.end_turns(1);
  CHECK(game.play(Move{.piece = foot, .drills = {Drill::form_line}}) == Contains("forms line."));
  CHECK(game.refusal(Move{.piece = game.dervishes(), .drills = {Drill::form_line}}) == Contains("in a mass"));
}

TEST_CASE("one company of a battalion skirmishes, at fifteen inches over any ground (notes i and k)") {
  CompanionFixture game;
  const PieceId first = game.british("infantry", 80);
  CHECK(game.play(Move{.piece = first, .drills = {Drill::form_skirmish}}) == Contains("to skirmish."));
  const Move second{.piece = first.next(), .drills = {Drill::form_skirmish}};
  CHECK(game.refusal(second) == Contains("One unit of a battalion"));
  game.british();
  CHECK(game.offers(second));
  game.end_turns(1);
  CHECK(game.play(Move{.piece = first, .rough = true}) == Contains("moves up to 15″"));
}

TEST_CASE("entering or leaving a building takes a whole move (note j)") {
  CompanionFixture game;
  const PieceId foot = game.british();
  CHECK(game.play(Move{.piece = foot, .drills = {Drill::enter_building}}) == Contains("enters a building."));
  CHECK(game[foot].cover == Cover::improvised);
  game.end_turns(1);
  CHECK(game.refusal(Move{foot}) == Contains("must leave its building"));
  CHECK(game.play(Move{.piece = foot, .drills = {Drill::leave_building}}) == Contains("leaves its building."));
  CHECK(game[foot].cover == Cover::open);
}

TEST_CASE("rough ground halves formed troops and Mahdist horse, but not Mahdist foot (note k)") {
  CompanionFixture game;
  CHECK(game.play(Move{.piece = game.british(), .rough = true}) == Contains("moves up to 3″"));
  CHECK(game.play(Move{.piece = game.dervishes("cavalry"), .rough = true}) == Contains("moves up to 7½″"));
  CHECK(game.play(Move{.piece = game.dervishes(), .rough = true}) == Contains("moves up to 12″"));
}

TEST_CASE("turning to face costs foot one inch and mounted troops two (note l)") {
  CompanionFixture game;
  CHECK(game.play(Move{.piece = game.british(), .facings = 1}) == Contains("moves up to 5″"));
  CHECK(game.play(Move{.piece = game.british("cavalry", 12), .facings = 2}) == Contains("moves up to 8″"));
}

TEST_CASE("a screw gun takes a move to assemble, and then goes six inches and fires (note m)") {
  CompanionFixture game;
  game.british();
  const PieceId gun = game.gun(Party::imperial, GunKind::screw);
  const entry::Fire fire{gun, game.dervishes(), {20}};
  CHECK(game.play(Move{.piece = gun, .drills = {Drill::limber}}) == Contains("is dismantled."));
  game.end_turns(1);
  CHECK(game.refusal(fire) == Contains("must be assembled"));
  CHECK(game.play(Move{.piece = gun, .drills = {Drill::unlimber}}) == Contains("is assembled."));
  CHECK(game.refusal(fire) == Contains("spent this turn moving"));
  game.end_turns(1);
  CHECK(game.play(Move{gun}) == Contains("moves up to 6″"));
  CHECK(game.offers(fire));
}

TEST_CASE("field and machine guns limber in half a move, and may unlimber and fire (notes n and p)") {
  for (const GunKind kind : {GunKind::field, GunKind::machine}) {
    CompanionFixture game;
    game.british();
    const PieceId gun = game.gun(Party::imperial, kind);
    const entry::Fire fire{gun, game.dervishes()};
    CHECK(game.play(Move{.piece = gun, .drills = {Drill::limber}}) == Contains("limbers up and moves up to 4½″"));
    game.end_turns(1);
    CHECK_FALSE(game.offers(fire));
    game.play(Move{.piece = gun, .drills = {Drill::unlimber}, .distance = TapeInches{}});
    CHECK(game.offers(fire));
  }
}

TEST_CASE("a field gun is manhandled three inches and still fires, and a machine gun six (notes o and p)") {
  const auto fires_after = [](GunKind kind, int inches) {
    CompanionFixture game;
    game.british();
    const PieceId gun = game.gun(Party::imperial, kind);
    game.play(Move{.piece = gun, .distance = TapeInches{1.0 * inches}});
    return game.offers(entry::Fire{gun, game.dervishes()});
  };
  CHECK(fires_after(GunKind::field, 3));
  CHECK_FALSE(fires_after(GunKind::field, 4));
  CHECK(fires_after(GunKind::machine, 6));

  CompanionFixture game;
  game.british();
  const PieceId gun = game.gun(Party::imperial);
  game.play(entry::Fire{gun, game.dervishes(), {20}}, {1});
  CHECK(game.refusal(Move{.piece = gun, .distance = TapeInches{4}}) == Contains("has fired"));
  CHECK(game.play(Move{.piece = gun, .distance = TapeInches{3}}) == Contains("moves 3″"));
}

TEST_CASE("a charge is at least one inch on foot and two mounted") {
  const auto charges = [](const char* arm, int inches) {
    CompanionFixture game;
    const PieceId unit = game.dervishes(arm);
    game.play(Move{.piece = unit, .pace = Pace::charge, .distance = TapeInches{1.0 * inches}});
    return game[unit].doings.charged;
  };
  CHECK_FALSE(charges("infantry", 0));
  CHECK(charges("infantry", 1));
  CHECK_FALSE(charges("cavalry", 1));
  CHECK(charges("cavalry", 2));
}

TEST_CASE("troops who charge leave their cover behind") {
  CompanionFixture game;
  const PieceId foot = game.british();
  game.play(entry::Amend{.piece = foot, .cover = Cover::prepared});
  CHECK(game.play(Move{foot, Pace::charge}) == Contains("charges up to 12″"));
  CHECK(game[foot].cover == Cover::open);
}

}  // namespace
}  // namespace despatch::test
