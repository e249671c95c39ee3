#include "tests/core/game.hpp"

namespace despatch::test {
namespace {

constexpr AreaId afghanistan{"afghanistan"};
constexpr AreaId sudan{"sudan"};
constexpr BoxId kabul{"afghanistan_4"};
constexpr BoxId kandahar{"afghanistan_7"};

TEST_CASE("§6.2: Afghanistan goes from unrest to an uprising and back to peace") {
  Game game{1875, 10};
  game.setup.stack("blank");
  game.setup.scenario.cards[0].modifiers[afghanistan] = +2;
  game.die("1875-10/politics/afghanistan", 6);
  game.die("1875-11/politics/afghanistan", 5);
  game.die("1875-11/envoy/afghanistan", 4);
  game.die("1875-12/politics/afghanistan", 1);
  const auto total = [&] { return game->province(afghanistan).last_roll.value()->total; };

  CHECK(total() == 6);
  CHECK(game->province(afghanistan).level == 1);

  game.next_month();
  CHECK(total() == 8);
  CHECK(game->province(afghanistan).level == 3);
  CHECK(game->province(afghanistan).envoy_due.has_value());
  CHECK_FALSE(game->outbreak(afghanistan).army.levy.empty());

  game.next_month();
  CHECK(total() == 5);
  CHECK(game->province(afghanistan).level == 0);
  CHECK_FALSE(game->in_arms(afghanistan));
}

TEST_CASE("§7.2: a five and a four mobilise 100 Dervish infantry and 20 cavalry") {
  Game game{1875, 2};
  game.setup.levels[sudan] = 2;
  game.die("politics/sudan", 6);
  game.die("cadre/sudan", 5);
  game.die("multiple/sudan", 4);
  CHECK(game->outbreak(sudan).army.levy == men(100, 20));
}

TEST_CASE("§8.1: ten days at sea, a railway box, a clear and a rough one leave too little for the next") {
  Game game{1875, 2, Window::sitting};
  const auto box = [](int number) { return BoxId{"example_" + std::to_string(number)}; };
  Map& map = game.setup.scenario.map;
  const RegionId region{"stations"};
  map.sea_lanes.push_back({BoxId{"england"}, box(1), whole_days(10)});
  map.boxes.push_back({.id = box(1), .region = region, .port = true, .neighbours = {box(2)}, .rails = {box(2)}});
  map.boxes.push_back({.id = box(2), .region = region, .neighbours = {box(1), box(3)}, .rails = {box(1)}});
  map.boxes.push_back({.id = box(3), .region = region, .neighbours = {box(2), box(4)}});
  map.boxes.push_back({.id = box(4), .region = region, .terrain = Terrain::rough, .neighbours = {box(3), box(5)}});
  map.boxes.push_back({.id = box(5), .region = region, .neighbours = {box(4)}});
  game.setup.place_units("1 british_infantry at england");

  game.carry(measure::March{.units = {UnitId{1}}, .to = box(5)});
  game.next_month();
  CHECK(game->units.at(0).position.box == box(4));
  game.next_month();
  CHECK(game->units.at(0).position.box == box(5));
}

TEST_CASE("§12: a four takes 17 of 85 infantry and 3 of 15 cavalry") {
  Game game{1875, 6, Window::sitting};
  game.setup.levels[sudan] = 4;
  game.setup.place_force(sudan, "85 infantry 15 cavalry at sudan_9");
  game.die("attrition/sudan/1", 4);
  game->provinces.at(sudan).outbreak.value().army.forces.at(0).last_active = Month{1875, 2};

  game.next_month();
  CHECK(game->outbreak(sudan).army.forces.at(0).strength == men(85 - 17, 15 - 3));
}

TEST_CASE("§14: the Afghans lose a battle in June, take Kabul in July and win by 26 to 15") {
  Game game{1875, 6, Window::contact};
  game.setup.levels[afghanistan] = 4;
  game.setup.place_units("1 indian_infantry at afghanistan_4");
  game.setup.place_units("6 british_infantry at afghanistan_7 outside");
  game.setup.place_force(afghanistan, "160 infantry at afghanistan_7");
  game.dice("1875-06/success/afghanistan/native", {4});
  game.dice("1875-06/success/afghanistan/imperial", {2, 4, 4, 5});
  game.die("1875-07/search/afghanistan_7", 3);
  game.dice("1875-07/success/afghanistan/native", {1, 1, 2, 3, 4, 5, 6});

  game.send("general_china", command::Attack{game.window(), afghanistan, {kandahar}});
  game.until(Window::battles);
  game.fight({.victor = Victor::imperial,
              .native_losses = {{ArmId{"infantry"}, {.killed = {50}, .wounded = {20}, .routed = {10}}}}});
  CHECK(game->outbreak(afghanistan).independence == 4);
  CHECK(game->outbreak(afghanistan).domination == 15);

  game.send("general_china", command::NativeOrders{game.window(), afghanistan, {order::March{ForceId{1}, kabul}}});
  game.until(Window::sitting);
  game.send("general_afghanistan", command::OrderSearch{game.window(), afghanistan, {kandahar}});
  game.until(Window::contact);
  game.send("general_china", command::Attack{game.window(), afghanistan, {kabul}});
  game.until(Window::battles);
  game.play().turn_page();
  game.fight({.victor = Victor::native, .surrender = true});

  std::map<Party, int> levels;
  for (const Event& event : game.play().events()) {
    if (const auto* rolled = get_if<event::SuccessRolled>(&event)) levels[rolled->party] = rolled->level;
  }
  CHECK(levels[Party::native] == 26);
  CHECK(levels[Party::imperial] == 15);
  CHECK(game->province(afghanistan).independent);
  CHECK_FALSE(game->in_arms(afghanistan));
}

TEST_CASE("§13: the deployment of §16 costs £39,000 a month") {
  Game game{1875, 1};
  game.die("budget", 3);
  game.next_month();
  CHECK(game->treasury.sheets.at(0)->total.value == 39'000);
  CHECK(game->treasury.balance.value == 600'000 - 39'000);
}

}  // namespace
}  // namespace despatch::test
