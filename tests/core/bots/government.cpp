#include <algorithm>

#include "core/rules/politics/politics.hpp"
#include "tests/core/bots/bench.hpp"

namespace despatch::test {
namespace {

// The bots' sitting is carried out, and a person's silence stops play in the next.
void hold_sitting(Bench& game) {
  game.let_bots_play();
  game.send("auxiliary_natal", command::Done{game.window()});
  game.let_bots_play();
}

}  // namespace

TEST_CASE("a bot government brings a garrison up to the minimum, and another down to the maximum") {
  Bench game{Window::sitting};
  game.people = {"auxiliary_natal"};
  game.setup.place_units("5 indian_infantry at burma_9");
  const AreaId sudan{"sudan"};
  game.setup.levels = {{sudan, 1}};
  const AreaId burma{"burma"};
  REQUIRE(rules::is_outside_norms(*game, sudan));
  REQUIRE(rules::is_outside_norms(*game, burma));
  hold_sitting(game);
  CHECK_FALSE(rules::is_outside_norms(*game, sudan));
  const auto staying = std::ranges::count_if(
      game->units, [&](const Unit& unit) { return !unit.march && game->world().lies_in(unit.position.box, burma); });
  CHECK(staying >= 1);
  CHECK(staying <= 2);
}

TEST_CASE("a bot government bribes an area on the brink, but not one in mild unrest") {
  Bench game{Window::sitting};
  game.setup.levels = {{AreaId{"afghanistan"}, 3}, {AreaId{"tibet"}, 1}};
  const auto bribes = game.programme<measure::Bribe>();
  REQUIRE(bribes.size() == 1);
  CHECK(bribes[0].area == AreaId{"afghanistan"});
}

TEST_CASE("a bot government pays no bribe that costs more than a war") {
  Bench game{Window::sitting};
  game.setup.levels = {{AreaId{"afghanistan"}, 3}};
  game.setup.scenario.prices.bribe = Pounds{90'000};
  game->treasury.balance = Pounds{2'000'000};
  CHECK(game.programme<measure::Bribe>().empty());
}

TEST_CASE("a bot government sends a force to relieve a capital") {
  Bench game{Window::sitting};
  game.war("afghanistan", "200 infantry at afghanistan_4 inside");
  game.setup.place_units("1 british_infantry at england");
  const auto raised = game.programme<measure::Raise>();
  const auto relief = std::ranges::find(raised, BoxId{"afghanistan_4"}, &measure::Raise::to);
  REQUIRE(relief != raised.end());
  CHECK(relief->count >= 3);
}

TEST_CASE("a bot government that is short of money disbands, borrows, and buys nothing") {
  Bench game{Window::sitting};
  game.setup.levels = {{AreaId{"afghanistan"}, 3}};
  game->treasury.balance = Pounds{10'000};
  CHECK(game.programme<measure::Disband>().size() == 1);
  for (const Motion& motion : game.agenda())
    CHECK(motion.grounds.value_or("").starts_with("The year is £") == holds<measure::Disband>(motion.measures));
  CHECK(game.programme<measure::Borrow>().size() == 1);
  CHECK(game.programme<measure::Bribe>().empty());
  CHECK(game.programme<measure::Raise>().empty());
}

TEST_CASE("a bot government repays its loan before December's interest") {
  Bench game{Window::sitting, 11};
  game->treasury.loan = Loan{Pounds{40'000}, 1875};
  const auto repaid = game.programme<measure::Repay>();
  REQUIRE(repaid.size() == 1);
  CHECK(repaid[0].sum == Pounds{40'000});
}

TEST_CASE("a bot government answers a card's call with its cheapest spare units") {
  Bench game{Window::sitting};
  game.setup.stack("blank");
  game.setup.place_units("2 british_cavalry 2 british_infantry at england");
  game->call = Call{game->scenario().cards.at(0).id, 2, {BoxId{"gibraltar"}, 2}};
  const auto sent = game.programme<measure::Detach>();
  REQUIRE(sent.size() == 1);
  CHECK(sent[0].units == std::set<UnitId>{{3}, {4}});
}

TEST_CASE("bots vote for an annexation only if its income outweighs a war") {
  for (const bool pays : {true, false}) {
    Bench game{Window::sitting};
    const AreaId area{"boer_lands"};
    const CardId card{"annexation"};
    game.setup.scenario.cards.push_back(
        {.id = card, .effects = {effect::Annexation{area, 3, Pounds{pays ? 80'000 : 1}}}});
    evolve(*game, event::CardDrawn{card});
    CHECK(game.votes_on("prime_minister", measure::Annex{area}).at("general_china").vote ==
          (pays ? Vote::yea : Vote::nay));
  }
}

TEST_CASE("a bot general asks for a fort where his capital is in danger") {
  Bench game{Window::sitting};
  game.setup.place_units("1 indian_infantry at afghanistan_4");
  game.war("afghanistan", "100 infantry at afghanistan_9");
  const auto forts = game.programme<measure::BuildFort>();
  REQUIRE(forts.size() == 1);
  CHECK(forts[0].box == BoxId{"afghanistan_4"});
}

TEST_CASE("a bot general with money to spare asks for a gunboat where his capital is on a river, and only there") {
  for (const bool is_on_the_nile : {true, false}) {
    Bench game{Window::sitting};
    game.setup.settings.extra_budget = Pounds{2'000'000};
    game.setup.place_units(is_on_the_nile ? "12 british_infantry at sudan_8" : "12 british_infantry at afghanistan_4");
    is_on_the_nile ? game.war("sudan", "100 infantry at sudan_1")
                   : game.war("afghanistan", "100 infantry at afghanistan_9");
    const auto is_a_boat = [&](const measure::Raise& raise) { return game->world().vessel(raise.troop) != nullptr; };
    CHECK(std::ranges::any_of(game.programme<measure::Raise>(), is_a_boat) == is_on_the_nile);
  }
}

TEST_CASE("a bot government mounts an expedition only if it costs less than the forfeit") {
  for (const bool pays : {true, false}) {
    Bench game{Window::sitting};
    game.setup.stack("card_3");
    const BoxId port{"china_12"};
    game->siege = Siege{CardId{"card_3"}, port, game->month + 3, Pounds{pays ? 90'000 : 1'000}};
    CHECK(std::ranges::count(game.programme<measure::Raise>(), port, &measure::Raise::to) == (pays ? 1 : 0));
  }
}

TEST_CASE("hawks with money to spare force the issue, and humanitarians do not") {
  for (const Temperament temperament : {Temperament::hawk, Temperament::humanitarian}) {
    Bench game{Window::sitting};
    game.all_are(temperament);
    game->treasury.balance = Pounds{2'000'000};
    game->provinces.at(AreaId{"afghanistan"}).independent = true;
    CHECK(game.programme<measure::ForceIssue>().empty() == (temperament == Temperament::humanitarian));
  }
}

}  // namespace despatch::test
