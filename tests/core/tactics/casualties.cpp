#include "core/tactics/mechanics/casualties.hpp"
#include "core/tactics/companion/companion.hpp"
#include "tests/core/tactics/companion_fixture.hpp"

namespace despatch::test {
namespace {

int figures_for(int men, int d10) {
  return tactics::figures_lost({men}, false, [&](bool /*again*/) { return d10; }).value;
}

TEST_CASE("29 men are two figures and a third on 1 to 9, and 73 are seven and an eighth on 1 to 3") {
  for (int d10 = 1; d10 <= 9; ++d10) CHECK(figures_for(29, d10) == 3);
  CHECK(figures_for(29, 10) == 2);
  for (int d10 = 1; d10 <= 3; ++d10) CHECK(figures_for(73, d10) == 8);
  for (int d10 = 4; d10 <= 10; ++d10) CHECK(figures_for(73, d10) == 7);
  CHECK(figures_for(30, 1) == 3);
}

TEST_CASE("an Imperial unit with its officer rolls once more for the odd figure, and nobody else does") {
  CompanionFixture game;
  const PieceId foot = game.british();
  CHECK(game.play(entry::Lose{foot, {29}}, {10}) == Contains("loses 2 figures"));
  CHECK(game.play(entry::Lose{foot, {29}}, {9, 10}) == Contains("loses 2 figures"));
  CHECK(game.play(entry::Lose{foot, {29}}, {9, 9}) == Contains("loses 3 figures"));
  game.play(entry::Amend{.piece = foot, .officer = false});
  CHECK(game.play(entry::Lose{foot, {29}}, {9}) == Contains("loses 3 figures"));
  CHECK(game.standing(foot) == 10);
  CHECK(game.play(entry::Lose{game.dervishes(), {73}}, {3}) == Contains("loses 8 figures"));
}

TEST_CASE("a club's own losses are entered for troops, gunners and animals, but never more than there are") {
  CompanionFixture game;
  const PieceId foot = game.british();
  const PieceId gun = game.gun(Party::imperial);
  const PieceId mules = game.add(entry::AddTrain{.animals = 3});
  CHECK(game.refusal(entry::Lose{.piece = foot, .fallen = {15}, .routed = {6}}) == Contains("has only 20 figures"));
  CHECK(game.refusal(entry::Lose{.piece = foot, .fallen = {-1}}) == Contains("below nought"));
  CHECK(game.play(entry::Lose{foot, {10}, {2}, {3}, {4}}) == Contains("loses 10 figures, and has 10 left"));
  CHECK(game.play(entry::Lose{.piece = gun, .fallen = {3}}) == Contains("has 1 left"));
  game.play(entry::Lose{.piece = mules, .fallen = {1}});
  CHECK(game[mules].ammunition == 240);
}

TEST_CASE("a total factor beyond either end of the casualty table reads as that end") {
  CHECK(tactics::casualties(plain_scenario().tactics, {10}, -3).value == 0);
  CHECK(tactics::casualties(plain_scenario().tactics, {10}, 15).value == 120);
}

TEST_CASE("typed dice are asked for one by one, and must fit the die and the entry") {
  CompanionFixture game;
  const entry::Lose lose{game.british(), {29}};
  const auto preview = [&](const std::vector<int>& dice) {
    return view::preview_at(plain_scenario(), game.table(), lose, dice);
  };
  CHECK(std::get<view::TablePreview>(preview({})).wanted.value().sides == 10);
  CHECK(std::get<view::TablePreview>(preview({9})).wanted.value().purpose.starts_with("Officer's second roll"));
  CHECK(std::get<view::TablePreview>(preview({10})).headline.has_value());
  for (const std::vector<int>& dice : {std::vector{0}, std::vector{11}, std::vector{10, 1}})
    CHECK(std::get<Refusal>(preview(dice)).reason == Reason::bad_dice);
}

}  // namespace
}  // namespace despatch::test
