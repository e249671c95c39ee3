#include <algorithm>

#include "core/rules/forces/commanders.hpp"
#include "core/rules/natives/native_orders.hpp"
#include "tests/core/bots/bench.hpp"

namespace despatch::test {
namespace {

const AreaId afghanistan{"afghanistan"};
const AreaId sudan{"sudan"};
const BoxId khartoum{"sudan_8"};
const BoxId kabul{"afghanistan_4"};

BoxId beside_kabul(Bench& game) {
  const World& world = game->world();
  return *std::ranges::find_first_of(world.box(kabul).neighbours, world.boxes_of(afghanistan));
}

std::string outskirts() {
  Bench map{Window::sitting};
  return std::string{beside_kabul(map).text()};
}

const std::vector<Force>& after_orders(Bench& game) {
  game.act("general_china");
  return game->outbreak(afghanistan).army.forces;
}

Figures figures_at(const std::vector<Force>& forces, BoxId box) {
  Figures figures;
  for (const Force& force : forces) figures += force.box == box ? total(force.strength) : Figures{};
  return figures;
}

std::set<UnitId> ordered_to(Bench& game, AreaId area, BoxId box) {
  std::set<UnitId> units;
  for (const FieldOrder& order : game->outbreak(area).field_orders) {
    if (order.destination.to == box) units.insert(order.unit);
  }
  return units;
}

}  // namespace

TEST_CASE("bot natives mass their forces and new men, and occupy an empty capital") {
  Bench game{Window::native_orders};
  game.setup.place_units("1 british_infantry at england");
  game.war("afghanistan", ("40 infantry at " + outskirts()).c_str());
  game.war("afghanistan", "30 infantry at afghanistan_4");
  game->provinces.at(afghanistan).outbreak->army.levy = {{ArmId{"infantry"}, {50}}};
  const auto& forces = after_orders(game);
  CHECK(figures_at(forces, kabul) == Figures{120});
  CHECK(std::ranges::all_of(forces, &Force::inside));
}

TEST_CASE("bot natives too weak to attack hide where the secret dice say") {
  std::set<BoxId> hiding_places;
  for (const char seed : std::string{"12345678"}) {
    Bench game{Window::native_orders};
    game.seed = seed;
    game.setup.place_units("5 british_infantry at afghanistan_4");
    game.war("afghanistan", "40 infantry at afghanistan_4");
    hiding_places.insert(after_orders(game).at(0).box);
  }
  CHECK_FALSE(hiding_places.contains(kabul));
  CHECK(hiding_places.size() > 1);
}

TEST_CASE("bot natives march on a weak column, and leave a strong garrison alone") {
  Bench game{Window::native_orders};
  game.setup.place_units("8 british_infantry at afghanistan_4");
  game.setup.place_units("1 indian_infantry at " + outskirts() + " outside");
  game.war("afghanistan", "100 infantry at afghanistan_4");
  const std::vector<Force> forces = after_orders(game);
  CHECK(figures_at(forces, beside_kabul(game)) >= Figures{55});
  CHECK(figures_at(forces, kabul) == Figures{});
}

TEST_CASE("bot natives in contact attack only where the odds are good") {
  Bench game{Window::contact};
  game.setup.place_units("8 british_infantry at afghanistan_4");
  game.setup.place_units("1 indian_infantry at " + outskirts() + " outside");
  game.war("afghanistan", "100 infantry at afghanistan_4");
  game.war("afghanistan", ("100 infantry at " + outskirts()).c_str());
  CHECK(get<command::Attack>(game.moves("general_china").at(0)).boxes == std::set{beside_kabul(game)});
}

TEST_CASE("bot natives storm a capital at long odds if its relief is a month away, and otherwise wait for more men") {
  for (const std::string& relief : {std::string{"england"}, outskirts()}) {
    Bench game{Window::contact};
    game.setup.place_units("1 british_infantry at afghanistan_4");
    game.setup.place_units("4 british_infantry at " + relief);
    // The even odds against British foot in a city are more than eight to one.
    game.war("afghanistan", "125 infantry at afghanistan_4");
    evolve(*game, event::MarchSet{{{2}, {3}, {4}, {5}}, Destination{kabul}});
    CHECK(holds_alternative<command::Attack>(game.moves("general_china").at(0)) == (relief != "england"));
  }
}

TEST_CASE("bot natives lie in wait on several roads out of a garrisoned capital, and keep some men in hiding") {
  int hidden_elsewhere = 0;
  for (const char seed : std::string{"1234"}) {
    Bench game{Window::native_orders};
    game.seed = seed;
    game.setup.place_units("30 indian_infantry at sudan_8");
    game.war("sudan", "1000 infantry at sudan_8");
    const std::vector<BoxId> roads = game->world().box(khartoum).neighbours;
    const std::string leader{rules::native_commanders(*game, sudan).front().text()};
    game.act(leader.c_str());
    const std::vector<Force> forces = game->outbreak(sudan).army.forces;
    const auto is_held = [&](BoxId box) { return figures_at(forces, box) >= Figures{60}; };
    CHECK(std::ranges::count_if(roads, is_held) >= 3);
    // The lot for a hiding place may fall on a road too.
    hidden_elsewhere +=
        std::ranges::any_of(forces, [&](const Force& force) { return !has(roads, force.box) && is_held(force.box); })
            ? 1
            : 0;
  }
  CHECK(hidden_elsewhere > 0);
}

TEST_CASE("a bot general marches on a lost capital and storms it, but only with the strength to win") {
  for (const int units : {1, 8}) {
    Bench game{Window::sitting};
    game.setup.place_units(std::to_string(units) + " british_infantry at " + outskirts());
    game.war("afghanistan", "100 infantry at afghanistan_4 inside");
    game.give_orders("general_afghanistan");
    const Outbreak& outbreak = game->outbreak(afghanistan);
    CHECK(ordered_to(game, afghanistan, kabul).size() == (units == 8 ? 8 : 0));
    CHECK(outbreak.searches.contains(kabul) == (units == 8));
  }
}

TEST_CASE("a bot general who holds the capital keeps one unit in the field") {
  Bench game{Window::sitting};
  game.setup.place_units("1 british_infantry 1 british_cavalry at afghanistan_4");
  game.war("afghanistan", "100 infantry at afghanistan_4");
  game.give_orders("general_afghanistan");
  const auto& orders = game->outbreak(afghanistan).field_orders;
  REQUIRE(orders.size() == 1);
  CHECK(orders[0].unit == UnitId{2});
  CHECK(orders[0].destination.outside);
}

TEST_CASE("bot natives split to raid two weak columns at once") {
  Bench game{Window::native_orders};
  game.setup.place_units("12 british_infantry at afghanistan_4");
  game.setup.place_units("1 indian_infantry at afghanistan_3");
  game.setup.place_units("1 indian_infantry at afghanistan_10");
  game.war("afghanistan", "300 infantry at afghanistan_9");
  const std::vector<Force> forces = after_orders(game);
  for (const char* box : {"afghanistan_3", "afghanistan_10"}) CHECK(figures_at(forces, BoxId{box}) >= Figures{55});
}

TEST_CASE("bot natives in hiding sometimes send the smallest force elsewhere, as a feint") {
  int feints = 0;
  for (const char seed : std::string{"12345678"}) {
    Bench game{Window::native_orders};
    game.seed = seed;
    game.setup.place_units("12 british_infantry at afghanistan_4");
    game.setup.place_units("1 british_infantry at afghanistan_4 outside");
    game.war("afghanistan", "100 infantry at afghanistan_9");
    const std::vector<Force> forces = after_orders(game);
    feints += forces.size() == 2 && figures_at(forces, forces[1].box) < Figures{20} ? 1 : 0;
  }
  CHECK(feints > 0);
  CHECK(feints < 8);
}

TEST_CASE("a bot general narrows the enemy down with his spies, and marches on what they find") {
  for (const char* lair : {"afghanistan_3", "afghanistan_5", "afghanistan_8"}) {
    CAPTURE(lair);
    Bench game{Window::sitting};
    game.setup.place_units("8 british_infantry at afghanistan_4");
    game.war("afghanistan", (std::string{"60 infantry at "} + lair).c_str());
    evolve(*game, event::SpiesGranted{afghanistan, SeatId{"general_afghanistan"}, 5});
    game.give_orders("general_afghanistan");
    CHECK(game->enquiries.size() >= 2);
    CHECK(game->outbreak(afghanistan).searches.contains(BoxId{lair}));
    CHECK_FALSE(ordered_to(game, afghanistan, BoxId{lair}).empty());
  }
}

TEST_CASE("a bot general reads the counters, and relieves the town at which they stand") {
  const BoxId ghazni{"afghanistan_8"};
  Bench game{Window::sitting};
  game.setup.settings.fog = Fog::counters;
  game.setup.place_units("5 british_infantry at afghanistan_4");
  game.setup.place_units("1 british_cavalry at afghanistan_8");
  game.war("afghanistan", "20 infantry at afghanistan_3");
  game.war("afghanistan", "80 infantry at afghanistan_8");
  game.give_orders("general_afghanistan");
  CHECK_FALSE(ordered_to(game, afghanistan, ghazni).empty());
  for (const BoxId box : game->outbreak(afghanistan).searches) CHECK((box == ghazni || box == BoxId{"afghanistan_3"}));
}

TEST_CASE("each bot officer orders his own troops, and none a person's") {
  for (const bool is_a_person : {false, true}) {
    Bench game{Window::sitting};
    if (is_a_person) game.people = {"auxiliary_egypt"};
    game.setup.place_units("4 british_infantry 2 egyptian_infantry at sudan_6");
    game.war("sudan", "50 infantry at sudan_8 inside");
    game.give_orders("general_egypt");
    CHECK(ordered_to(game, sudan, khartoum) == std::set<UnitId>{{1}, {2}, {3}, {4}});
    if (is_a_person) continue;
    game.give_orders("auxiliary_egypt");
    CHECK(ordered_to(game, sudan, khartoum).size() == 6);
  }
}

TEST_CASE("a bot general brings his gunboat to the assault") {
  Bench game{Window::sitting};
  game.setup.place_units("4 british_infantry 1 large_gunboat at sudan_5");
  game.war("sudan", "50 infantry at sudan_8 inside");
  game.give_orders("general_egypt");
  const FieldOrder& boat = game->outbreak(sudan).field_orders.at(4);
  CHECK(boat.destination.afloat);
  CHECK(boat.destination.to == khartoum);
}

TEST_CASE("a bot's battle plan hangs on its own lot, so the enemy cannot count on it") {
  std::set<Tactic> chosen;
  for (const char seed : std::string{"12345678"}) {
    Bench game{Window::contact};
    game.seed = seed;
    game.people = {"auxiliary_natal"};
    game.setup.place_units("3 british_infantry at afghanistan_2");
    game.war("afghanistan", "240 infantry at afghanistan_2");
    game.send("auxiliary_natal", command::Attack{game.window(), afghanistan, {BoxId{"afghanistan_2"}}});
    game.send("auxiliary_natal", command::Done{game.window()});
    game.let_bots_play();
    chosen.insert(game->battles.at(0).imperial_plan.value().tactic);
  }
  CHECK(chosen.size() > 1);
}

}  // namespace despatch::test
