#include <doctest/doctest.h>

#include <array>
#include <variant>

#include "protocol/codec/decode.hpp"
#include "protocol/codec/encode.hpp"
#include "protocol/schema/shape.hpp"
#include "protocol/stored/events.hpp"
#include "protocol/stored/scenarios.hpp"
#include "protocol/stored/upgrades/scenario_upgrader.hpp"

namespace despatch::sample {

// As if it had been released as `FortRaised`, with only its `walls`.
struct Stronghold {
  int walls = 0;
  int towers = 7;
};
DESPATCH_FIELDS(Stronghold, walls, towers)
DESPATCH_STORED_AS(Stronghold, "sample::FortRaised")

struct Town {
  std::vector<Stronghold> strongholds;
};
DESPATCH_FIELDS(Town, strongholds)

using Place = std::variant<Town, Stronghold>;

TEST_CASE("a field that stored text lacks has its default, at any depth, but a command must give it") {
  const std::string old = R"({"strongholds":[{"walls":2}]})";
  CHECK(codec::encode(codec::decode_stored<Town>(old)) == R"({"strongholds":[{"walls":2,"towers":7}]})");
  CHECK_THROWS_AS(codec::decode<Town>(old), codec::DecodeError);
}

TEST_CASE("events and settings are read with defaults, and a field of another name is refused") {
  CHECK_FALSE(get<event::Seated>(protocol::read_event(R"({"kind":"seated","seat":"a","name":"A"})")).bot);
  CHECK(protocol::read_settings("{}").months == 48);
  CHECK_THROWS_AS(protocol::read_event(R"({"kind":"seated","seat":"a","title":"A"})"), codec::DecodeError);
  CHECK_THROWS_AS(protocol::read_settings(R"({"length":48})"), codec::DecodeError);
}

TEST_CASE("a type keeps its stored name") {
  const std::string stored = R"({"kind":"fort_raised","walls":2,"towers":1})";
  CHECK(codec::encode(codec::decode_stored<Place>(stored)) == stored);
  schema::Catalogue catalogue;
  catalogue.add<Town>();
  CHECK(catalogue.types().contains("SampleFortRaised"));
}

TEST_CASE("a file must give only the fields that its records were released with") {
  schema::Catalogue catalogue;
  catalogue.name<Place>("Place");
  catalogue.require_only({{"SampleFortRaised", "walls"}, {"Place:fort_raised", "walls"}});
  const auto required = [](const schema::Shape& record) {
    std::string fields;
    for (const schema::Shape& part : record.parts) fields += part.may_be_left_out ? "" : part.field + " ";
    return fields;
  };
  CHECK(required(catalogue.types().at("SampleFortRaised")) == "walls ");
  CHECK(required(catalogue.types().at("Place").parts.at(1)) == "kind walls ");
  CHECK(required(catalogue.types().at("Place").parts.at(0)) == "kind strongholds ");
}

TEST_CASE("a scenario goes through each upgrader from its own format on, and keeps its lines") {
  const std::array<protocol::ScenarioUpgrade, 2> upgrades{
      [](scenario::Value& root) { find_field(root, "home_port")->field = "base"; },
      [](scenario::Value& root) { find_field(root, "base")->field = "harbour"; }};
  const auto upgraded = [&](std::string_view text) {
    scenario::Findings findings;
    scenario::Value root = scenario::parse(text, findings);
    protocol::upgrade_scenario(root, upgrades);
    return to_json(root) + " " + std::to_string(root.items.back().line);
  };
  CHECK(upgraded("{format: 1,\n homePort: 5}") == R"({"format":3,"harbour":5} 2)");
  CHECK(upgraded("{format: 2, base: 5}") == R"({"format":3,"harbour":5} 1)");
  CHECK(upgraded("{format: 3, base: 5}") == R"({"format":3,"base":5} 1)");
}

}  // namespace despatch::sample
