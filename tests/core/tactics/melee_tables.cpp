#include <array>

#include "core/tactics/mechanics/melee.hpp"
#include "tests/core/tactics/companion_fixture.hpp"

namespace despatch::test {
namespace {

using tactics::Fighter;

constexpr Fighter infantry{.drilled = true};
constexpr Fighter cavalry{.drilled = true, .mount = Mount::horse};
constexpr Fighter troopers_on_foot{.drilled = true, .mount = Mount::horse, .dismounted = true};
constexpr Fighter camel_corps{.drilled = true, .mount = Mount::camel};
constexpr Fighter camel_corps_on_foot{.drilled = true, .mount = Mount::camel, .dismounted = true};
constexpr Fighter mahdist_foot{};
constexpr Fighter mahdist_horse{.mount = Mount::horse};
constexpr Fighter mahdist_camels{.mount = Mount::camel};

int factor_of(const Fighter& own, const Fighter& enemy, int round = 1) {
  const int factor = tactics::melee_factor(shipped_scenario().tactics, own, enemy, round).total();
  // A scenario that gives no tables has the same.
  CHECK(tactics::melee_factor(Tactics{}, own, enemy, round).total() == factor);
  return factor;
}

template <class Value>
Fighter with(Fighter fighter, Value Fighter::* field, Value value) {
  fighter.*field = value;
  return fighter;
}

TEST_CASE("the Imperial melee table is the printed one, against camels, cavalry and infantry") {
  const auto against_each = [](const Fighter& own) {
    return std::array{factor_of(own, mahdist_camels), factor_of(own, mahdist_horse), factor_of(own, mahdist_foot)};
  };
  CHECK(against_each(cavalry) == std::array{3, 4, 5});
  CHECK(against_each(troopers_on_foot) == std::array{1, 2, 2});
  CHECK(against_each(infantry) == std::array{2, 2, 4});
  CHECK(against_each(camel_corps_on_foot) == std::array{2, 2, 4});
  CHECK(against_each(camel_corps) == std::array{2 - 2, 2 - 2, 4 - 2});
}

TEST_CASE("every Imperial melee modifier is the printed one") {
  CHECK(factor_of(with(infantry, &Fighter::cover, Cover::prepared), mahdist_foot) == 4 + 1);
  CHECK(factor_of(with(infantry, &Fighter::cover, Cover::improvised), mahdist_foot) == 4);
  CHECK(factor_of(with(infantry, &Fighter::charging_downhill, true), mahdist_foot) == 4 + 1);
  CHECK(factor_of(with(cavalry, &Fighter::lancers, true), mahdist_foot) == 5 + 2);
  CHECK(factor_of(with(cavalry, &Fighter::lancers, true), mahdist_foot, 2) == 5);
  CHECK(factor_of(infantry, with(mahdist_foot, &Fighter::cover, Cover::improvised)) == 4 - 2);
  CHECK(factor_of(infantry, with(mahdist_foot, &Fighter::cover, Cover::prepared)) == 4 - 3);

  CompanionFixture game;
  const entry::Fight fight{game.muster(Party::imperial, "egyptian", "infantry", 20), game.dervishes()};
  CHECK(game.play(fight, {even, even, 6, 6}) == Contains("4 from the drilled table, −1 their way of fighting = 3"));
}

TEST_CASE("the Mahdist melee table is the printed one, against camels, cavalry, foot and both kinds of cover") {
  const auto against_each = [](const Fighter& own) {
    return std::array{factor_of(own, camel_corps), factor_of(own, cavalry), factor_of(own, infantry),
                      factor_of(own, with(infantry, &Fighter::cover, Cover::improvised)),
                      factor_of(own, with(cavalry, &Fighter::cover, Cover::prepared))};
  };
  CHECK(against_each(mahdist_horse) == std::array{3, 2, 4, 1, -2});
  CHECK(against_each(mahdist_foot) == std::array{2, 1, 4, 2, -1});
  CHECK(against_each(mahdist_camels) == std::array{4, 3, 5, 1, -2});
  CHECK(against_each(with(mahdist_horse, &Fighter::dismounted, true)) == std::array{2, 1, 4, 2, -1});
  CHECK(factor_of(mahdist_foot, camel_corps_on_foot) == 4);
}

TEST_CASE("every Mahdist melee modifier is the printed one") {
  CHECK(factor_of(with(mahdist_foot, &Fighter::chief, true), infantry) == 4 + 1);
  CHECK(factor_of(with(mahdist_foot, &Fighter::charging_downhill, true), infantry) == 4 + 2);
  CHECK(factor_of(with(mahdist_foot, &Fighter::leader_in_sight, true), infantry) == 4 + 2);
  CHECK(factor_of(with(mahdist_foot, &Fighter::firearms, true), infantry) == 4 - 1);
  CHECK(factor_of(with(mahdist_horse, &Fighter::firearms, true), infantry) == 4);
  CHECK(factor_of(with(mahdist_foot, &Fighter::fierce, true), infantry) == 4 + 1);
}

TEST_CASE("a scenario's own melee tables are the ones that a round reads") {
  Scenario scenario = plain_scenario();
  scenario.tactics.melee = {.drilled = {.foot = {.at_foot = 7}},
                            .undrilled = {.foot = {.at_foot = 1}, .with_chief = 2}};
  CompanionFixture game{scenario};
  const entry::Fight fight{game.british(), game.dervishes()};
  const auto working = game.play(fight, {even, even, 6, 6});
  CHECK(working == Contains("7 from the drilled table"));
  CHECK(working == Contains("1 from the undrilled table, +2 led by a chief = 3"));
}

TEST_CASE("one rank meets as many, then two ranks meet twice and five times as many, if the natives have them") {
  const auto fighting = [](int round, int natives, bool drilled = false) {
    const auto [imperial, native] = tactics::entitled_to_fight(round, {10}, {{20}}, {{natives}}, drilled);
    return std::array{imperial.value, native.value};
  };
  CHECK(fighting(1, 200) == std::array{10, 10});
  CHECK(fighting(2, 200) == std::array{20, 40});
  CHECK(fighting(3, 200) == std::array{20, 100});
  CHECK(fighting(4, 200) == std::array{20, 100});
  CHECK(fighting(3, 70) == std::array{20, 70});
  CHECK(fighting(3, 200, true) == std::array{20, 20});
}

}  // namespace
}  // namespace despatch::test
