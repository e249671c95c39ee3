#include <algorithm>

#include "core/rules/natives/native_orders.hpp"
#include "tests/core/bots/bench.hpp"

namespace despatch::test {
namespace {

const AreaId afghanistan{"afghanistan"};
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

}  // namespace

TEST_CASE("bot natives mass their forces and new men, and occupy an empty capital") {
  Bench game{Window::native_orders};
  game.setup.place_units("1 british_infantry at england");
  game.war("afghanistan", ("40 infantry at " + outskirts()).c_str());
  game.war("afghanistan", "30 infantry at afghanistan_4");
  game->provinces.at(afghanistan).outbreak->army.levy = {{ArmId{"infantry"}, {50}}};
  const auto& forces = after_orders(game);
  REQUIRE(forces.size() == 1);
  CHECK(total(forces[0].strength) == Figures{120});
  CHECK(forces[0].box == kabul);
  CHECK(forces[0].inside);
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
  CHECK(after_orders(game).at(0).box == beside_kabul(game));
}

TEST_CASE("bot natives in contact attack only where the odds are good") {
  Bench game{Window::contact};
  game.setup.place_units("8 british_infantry at afghanistan_4");
  game.setup.place_units("1 indian_infantry at " + outskirts() + " outside");
  game.war("afghanistan", "100 infantry at afghanistan_4");
  game.war("afghanistan", ("100 infantry at " + outskirts()).c_str());
  CHECK(get<command::Attack>(game.moves("general_china").at(0)).boxes == std::set{beside_kabul(game)});
}

TEST_CASE("a bot general marches on a lost capital, and storms it only with the strength to win") {
  for (const int units : {1, 8}) {
    Bench game{Window::sitting};
    game.setup.place_units(std::to_string(units) + " british_infantry at " + outskirts());
    game.war("afghanistan", "100 infantry at afghanistan_4 inside");
    game.act("general_afghanistan");
    const Outbreak& outbreak = game->outbreak(afghanistan);
    CHECK(std::ssize(outbreak.field_orders) == units);
    for (const FieldOrder& order : outbreak.field_orders) CHECK(order.destination.to == kabul);
    CHECK(outbreak.searches.contains(kabul) == (units == 8));
  }
}

TEST_CASE("a bot general who holds the capital keeps one unit in the field") {
  Bench game{Window::sitting};
  game.setup.place_units("3 british_infantry 1 indian_infantry at afghanistan_4");
  game.war("afghanistan", "100 infantry at afghanistan_4");
  game.act("general_afghanistan");
  const auto& orders = game->outbreak(afghanistan).field_orders;
  REQUIRE(orders.size() == 1);
  CHECK(orders[0].unit == UnitId{4});
  CHECK(orders[0].destination.outside);
}

}  // namespace despatch::test
