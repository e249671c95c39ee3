#include <array>
#include <utility>

#include "core/tactics/mechanics/forces.hpp"
#include "tests/core/tactics/companion_fixture.hpp"

namespace despatch::test {
namespace {

using tactics::Corps;

std::vector<int> units_mustered(Party party, const char* arm, int figures) {
  CompanionFixture game;
  game.muster(party, party == Party::imperial ? "british" : "dervish", arm, figures);
  std::vector<int> sizes;
  for (const Piece& piece : game.table().pieces) sizes.push_back(game.standing(piece.id));
  return sizes;
}

TEST_CASE("natives form a unit for each 20 figures, to the nearest, and no figure is made or lost (§11.1)") {
  CHECK(units_mustered(Party::native, "infantry", 49) == std::vector{25, 24});
  CHECK(units_mustered(Party::native, "infantry", 50) == std::vector{17, 17, 16});
  CHECK(units_mustered(Party::native, "cavalry", 40) == std::vector{20, 20});
  CHECK(units_mustered(Party::native, "cavalry", 4) == std::vector{4});
}

TEST_CASE("Imperial platoons are 20 figures and troops 12 (§11.1)") {
  CHECK(units_mustered(Party::imperial, "infantry", 40) == std::vector{20, 20});
  CHECK(units_mustered(Party::imperial, "cavalry", 36) == std::vector{12, 12, 12});
}

TEST_CASE("guns come one to 100 Imperial or 200 Boer figures, with halves rounded up (§11.2)") {
  const auto guns = [](Party party, const std::vector<std::pair<const char*, int>>& troops) {
    CompanionFixture game;
    for (const auto& [people, figures] : troops) game.muster(party, people, "infantry", figures);
    const auto before = game.table().pieces.size();
    if (game.refusal(entry::MusterGuns{party}) != Contains("no more guns")) game.play(entry::MusterGuns{party});
    return game.table().pieces.size() - before;
  };
  CHECK(guns(Party::imperial, {{"british", 49}}) == 0);
  CHECK(guns(Party::imperial, {{"british", 50}}) == 1);
  CHECK(guns(Party::imperial, {{"british", 149}}) == 1);
  CHECK(guns(Party::imperial, {{"british", 110}, {"egyptian", 40}}) == 2);
  CHECK(guns(Party::native, {{"boer", 299}}) == 1);
  CHECK(guns(Party::native, {{"boer", 300}}) == 2);
  CHECK(guns(Party::native, {{"dervish", 400}}) == 0);
}

TEST_CASE("in a campaign one gun may become a Gatling, if British troops are there to serve it (§11.2)") {
  CompanionFixture game;
  tactics::PieceFactory factory = game.from_the_map();
  factory.add_counter(PeopleId{"egyptian"}, ArmId{"infantry"}, {20}, {1}, "Egyptians");
  factory.add_guns(Party::imperial, 2);
  const entry::Amend first{.piece = {2}, .gun = GunKind::machine};
  CHECK(game.refusal(first) == Contains("None of these troops"));
  factory.add_counter(PeopleId{"british"}, ArmId{"infantry"}, {20}, {2}, "British");
  game.play(first);
  CHECK(game.body<piece::Gun>(first.piece).people == PeopleId{"british"});
  CHECK(game.refusal(entry::Amend{.piece = {3}, .gun = GunKind::machine}) == Contains("Only one gun"));
}

TEST_CASE("in a campaign the map decides the forces and the ground") {
  CompanionFixture game;
  const PieceId foot = game.british();
  game.from_the_map();
  for (const CompanionEntry& entry :
       std::vector<CompanionEntry>{entry::Muster{Party::imperial, PeopleId{"british"}, ArmId{"infantry"}, {20}},
                                   entry::MusterGuns{Party::imperial, 1}, entry::SetGround{},
                                   entry::AddBoat{.hull = Hull::steamer}, entry::Remove{foot}})
    CHECK(game.refusal(entry) == Contains("the map decides"));
}

TEST_CASE("a gunboat with no troops beside it still has its guns") {
  CompanionFixture game;
  game.from_the_map().add_gunboat({1}, "Gunboat", 2);
  CHECK(game.shown().pieces.size() == 3);
}

TEST_CASE("outposts are those built over the area's boxes, rounded down, and none by a city or fort (§11.3)") {
  CompanionFixture game;
  const auto outposts = [&](int built, Walls walls) {
    game.play(entry::SetGround{.walls = walls, .outposts_built = built, .boxes = 4});
    return game.table().scene.ground.outposts;
  };
  CHECK(outposts(3, Walls::none) == 0);
  CHECK(outposts(11, Walls::none) == 2);
  CHECK(outposts(11, Walls::city) == 0);
  CHECK(outposts(11, Walls::small_fort) == 0);
}

TEST_CASE("the ground is shown, and a garrison deploys in its cover (§11.3)") {
  CompanionFixture game;
  const PieceId early = game.british();
  game.play(entry::SetGround{true, true, Walls::large_fort, Party::imperial});
  CHECK(game[early].cover == Cover::prepared);
  CHECK(game[game.british()].cover == Cover::prepared);
  const PieceId band = game.dervishes();
  CHECK(game[band].cover == Cover::open);
  const std::vector<view::Fact> facts = game.shown().ground;
  REQUIRE(facts.size() == 3);
  CHECK(facts[0].text.starts_with("Rough"));
  CHECK(facts[1].label == "River");
  CHECK(facts[2].text.starts_with("A large fort: walls 12″"));
  game.play(entry::SetGround{.walls = Walls::city, .garrison = Party::native});
  CHECK(game[early].cover == Cover::open);
  CHECK(game[band].cover == Cover::improvised);
}

TEST_CASE("units in stands have the printed sizes, and two spear bands and a rifle band make a rub") {
  const auto sizes = [](Corps corps) {
    return std::array{tactics::stand_range(corps).fewest, tactics::stand_range(corps).most};
  };
  CHECK(sizes(Corps::battalion) == std::array{12, 15});
  CHECK(sizes(Corps::irregular_battalion) == std::array{6, 10});
  CHECK(sizes(Corps::squadron) == std::array{5, 8});
  CHECK(sizes(Corps::spear_band) == std::array{6, 12});
  CHECK(sizes(Corps::rifle_band) == std::array{6, 8});
  CHECK(sizes(Corps::mounted_band) == std::array{8, 14});
  CHECK(tactics::rubs(5, 3) == 2);
  CHECK(tactics::rubs(6, 1) == 1);
}

TEST_CASE("the companion gives a platoon as a battalion of stands, and a troop as a squadron") {
  CompanionFixture game;
  CHECK(game.play(entry::Muster{Party::imperial, PeopleId{"british"}, ArmId{"infantry"}, {20}}) ==
        Contains("13 stands in 1 battalion. The usual size is 12 to 15"));
  CHECK(game.card(game.british("cavalry", 12)).stands == 8);
}

}  // namespace
}  // namespace despatch::test
