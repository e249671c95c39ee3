#include <algorithm>
#include <set>
#include <string>

#include "tests/core/tactics/companion_fixture.hpp"

namespace despatch::test {
namespace {

struct Skirmish {
  CompanionFixture game;
  PieceId foot = game.british();
  PieceId gatling = game.gun(Party::imperial, GunKind::machine);
  PieceId band = game.dervishes();
  PieceId other_band = game.dervishes();
  entry::Fight round{foot, band};

  [[nodiscard]] entry::Fire burst_of(int rounds) const {
    return {.piece = gatling, .target = band, .range = {18}, .burst = rounds};
  }
  [[nodiscard]] entry::Fire volley(bool rapid) const { return {.piece = foot, .target = band, .rapid = rapid}; }
  // The random factors, which every round throws.
  [[nodiscard]] std::set<std::string> luck_of(const entry::Fight& fight) const {
    std::set<std::string> labels = game.labels(fight);
    std::erase_if(labels, [](const std::string& label) { return !label.ends_with("/random"); });
    return labels;
  }
  // Ten figures at 4 against ten at 5. The British lose it, and stand.
  void fight(const entry::Fight& which) { game.play(which, {even, even, 6, 6}); }
};

TEST_CASE_FIXTURE(Skirmish, "a round of melee that is taken back meets the same dice, whatever is entered first") {
  const std::set<std::string> first = luck_of(round);
  REQUIRE(first.size() == 2);
  fight(round);
  CHECK(luck_of(round) != first);
  game.take_back();
  SUBCASE("a loss") { game.play(entry::Lose{.piece = band, .fallen = {1}}); }
  SUBCASE("cover") { game.play(entry::Amend{.piece = foot, .cover = Cover::prepared}); }
  SUBCASE("a move") { game.play(entry::Move{band}); }
  SUBCASE("another melee") { fight({foot, other_band}); }
  CHECK(luck_of(round) == first);
  CHECK(luck_of({band, foot}) == first);
}

TEST_CASE_FIXTURE(Skirmish, "a unit keeps its die when the round that was taken back is fought against another enemy") {
  const std::string its_die = *luck_of(round).begin();
  CHECK_FALSE(luck_of({foot, other_band}).contains(its_die));
  fight(round);
  game.take_back();
  CHECK(luck_of({foot, other_band}).contains(its_die));
}

TEST_CASE_FIXTURE(Skirmish, "two units that part and meet again in one turn do not repeat their dice") {
  const std::set<std::string> first = luck_of(round);
  fight(round);
  game.play(entry::Move{.piece = band, .pace = Pace::pursued}, {1});
  CHECK(luck_of(round) != first);
}

TEST_CASE_FIXTURE(Skirmish, "a burst whose die has been seen stays as declared, for that turn") {
  game.play(burst_of(20), {1, 17});
  game.take_back();
  CHECK(game.refusal(burst_of(17)) == Contains("stays at 20"));
  game.play(entry::Amend{.piece = gatling, .gun = GunKind::field});
  CHECK(game.refusal(entry::Fire{gatling, band}) == Contains("stays at 20"));
  game.take_back();
  // The die was mistyped, and the range too.
  game.play(entry::Fire{.piece = gatling, .target = other_band, .range = {6}, .burst = 20}, {1, 20});
  game.end_turns(1);
  CHECK(game.play(burst_of(17), {1, 17}) == Contains("A burst of 17"));
}

TEST_CASE_FIXTURE(Skirmish, "a gunner cannot escape a jam by taking back the burst and holding his fire") {
  game.play(burst_of(20), {1, 17});
  game.take_back();
  CHECK(game.play(entry::EndTurn{}) == Contains("its jam stands"));
  CHECK(game.refusal(burst_of(1)) == Contains("is jammed"));
}

TEST_CASE_FIXTURE(Skirmish, "fire whose die has been seen stays rapid or ordinary") {
  SUBCASE("a hit is not doubled") {
    game.play(volley(false), {sure_hit, even});
    game.take_back();
    CHECK(game.refusal(volley(true)) == Contains("stays ordinary"));
  }
  SUBCASE("a miss still costs three rounds, unless the unit could not have fired rapidly") {
    game.play(volley(true), {1});
    game.take_back();
    CHECK(game.refusal(volley(false)) == Contains("stays rapid"));
    CHECK(game.offers(volley(true)));
    game.play(entry::Move{foot});
    CHECK(game.play(volley(false), {1}) == Contains("it misses"));
  }
}

TEST_CASE_FIXTURE(Skirmish, "an entry without a die moves no later die") {
  const entry::Lose odd_men{.piece = band, .men = {15}};
  const entry::Move flight{.piece = band, .pace = Pace::pursued};
  const auto loss_die = game.labels(odd_men);
  const auto flight_die = game.labels(flight);
  game.play(entry::Lose{.piece = band, .men = {10}, .fallen = {1}});
  CHECK(game.labels(odd_men) == loss_die);
  game.play(entry::Move{band});
  REQUIRE(game.play(entry::React{band}, {1, 2}) == Contains("falls back"));
  CHECK(game.labels(flight) == flight_die);
}

TEST_CASE_FIXTURE(Skirmish, "the current is not thrown afresh in a later turn, nor a boat's dice for one added anew") {
  const PieceId dhow = game.add(entry::AddBoat{});
  const auto current = game.labels(entry::RollCurrent{});
  game.end_turns(1);
  CHECK(game.labels(entry::RollCurrent{}) == current);
  game.play(entry::RollCurrent{}, {1});
  const auto speed = game.labels(entry::Sail{dhow});
  game.play(entry::Remove{dhow});
  CHECK(game.labels(entry::Sail{game.add(entry::AddBoat{})}) == speed);
  CHECK(game.labels(entry::Sail{game.add(entry::AddBoat{})}) != speed);
}

TEST_CASE_FIXTURE(Skirmish, "a band whose dice have been seen cannot get another's by joining it") {
  game.play(entry::React{band}, {1, 1});
  game.take_back();
  CHECK(game.refusal(entry::Join{band, other_band}) == Contains("have been seen"));
  CHECK(game.refusal(entry::Join{other_band, band}) == Contains("have been seen"));
  game.end_turns(1);
  CHECK(game.offers(entry::Join{band, other_band}));
}

TEST_CASE_FIXTURE(Skirmish, "joining another band gives no second move or test, and is no way out of falling back") {
  SUBCASE("having moved and tested") {
    game.play(entry::Move{band});
    game.play(entry::React{band}, {6, 6});
    game.play(entry::Join{band, other_band});
    CHECK(game.refusal(entry::Move{other_band}) == Contains("has moved"));
    CHECK(game.refusal(entry::React{other_band}) == Contains("has taken its test"));
  }
  SUBCASE("falling back") {
    game.play(entry::React{band}, {1, 2});
    CHECK(game.refusal(entry::Join{band, other_band}) == Contains("must fall back"));
    CHECK(game.refusal(entry::Join{other_band, band}) == Contains("must fall back"));
  }
}

}  // namespace
}  // namespace despatch::test
