#include <nlohmann/json.hpp>

#include "tests/protocol/hosted.hpp"

namespace despatch::test {
namespace {

using nlohmann::json;

// The request again with each id or number in turn replaced by one that names nothing.
std::vector<std::string> with_unknown_ids(const json& request) {
  std::vector<std::string> spoilt;
  const json leaves = request.flatten();
  for (const auto& [path, value] : leaves.items()) {
    if (path.ends_with("/kind") || (!value.is_string() && !value.is_number())) continue;
    for (const json& unknown : value.is_string() ? json{"nowhere"} : json{9999, 0, -1}) {
      json copy = request;
      copy[json::json_pointer{path}] = unknown;
      spoilt.push_back(copy.dump());
    }
  }
  return spoilt;
}

const json every_query = json::parse(R"([
  {"kind": "preview", "measures": [{"kind": "annex", "area": "sudan"}], "consequences": true},
  {"kind": "preview", "measures": [{"kind": "detach", "card": "card_1", "units": [1]}]},
  {"kind": "preview", "measures": [{"kind": "raise", "troop": "british_infantry", "count": 1, "to": "malta"}]},
  {"kind": "preview", "measures": [{"kind": "spy", "area": "sudan", "questions": [
    {"kind": "any_of_arm", "arm": "infantry", "box": "sudan_8"}, {"kind": "anyone_in", "boxes": ["sudan_8"]}]}]},
  {"kind": "preview_motion", "motion": 1},
  {"kind": "preview_order", "area": "sudan", "march": {"units": [1], "to": "sudan_8"}},
  {"kind": "unit_reach", "units": [1], "area": "sudan"},
  {"kind": "force_reach", "area": "sudan", "force": 1},
  {"kind": "briefing", "battle": 1, "party": "native"},
  {"kind": "table_offers", "battle": 1, "piece": 1},
  {"kind": "table_preview", "battle": 1, "entry": {"kind": "fire", "piece": 1, "target": 2, "range": 6}},
  {"kind": "dossier", "area": "sudan"}
])");

struct Tried {
  std::set<Window> windows;
  int unknown = 0;
};

void ask(const Hosted& club, const std::string& seat, const json& query, Tried& tried) {
  for (const std::string& text : with_unknown_ids(query)) {
    INFO(seat, " asks ", text);
    const auto answer = club.game->asks_of_history(text) ? club.recall(seat, text) : club.game->answer(seat, text);
    const auto* const refusal = std::get_if<protocol::Refused>(&answer);
    if (text.find("nowhere") != std::string::npos) REQUIRE(refusal != nullptr);
    if (refusal != nullptr && refusal->code == "unknown_id") ++tried.unknown;
  }
}

void try_everything(const Hosted& club, const std::string& seat, Tried& tried) {
  tried.windows.insert(club.state().window());
  for (const json& query : every_query) ask(club, seat, query, tried);
  for (const json& action : json::parse(club.game->view(seat).at("actions"))) {
    for (const json& offer : action.value("offers", json::array())) {
      if (offer["suggestion"]["kind"] != "resolution")
        ask(club, seat, {{"kind", "preview"}, {"measures", {offer["suggestion"]}}}, tried);
    }
    for (const std::string& text : with_unknown_ids(action["suggestion"])) {
      INFO(seat, " sends ", text);
      REQUIRE_NOTHROW(std::ignore = club.game->decide(seat, text, club.now));
    }
  }
}

}  // namespace

TEST_CASE("an id that names nothing is refused in every window, and never throws") {
  const std::vector<std::string> seats{"prime_minister", "general_egypt", "general_south_africa", "spectator"};
  Tried tried;
  for (int seed = 1; seed <= 40 && tried.windows.size() < 5; ++seed) {
    Hosted club{seed};
    for (; !club.state().outcome; club.run_due()) {
      const Campaign& state = club.state();
      if (state.window() == Window::native_orders && state.in_arms(AreaId{"sudan"})) {
        club.attempt(SeatId{seats[2]},
                     command::NativeOrders{club.window(), AreaId{"sudan"}, {order::Deploy{BoxId{"sudan_8"}}}});
      } else if (state.window() == Window::contact) {
        club.attempt(SeatId{seats[2]}, command::Attack{club.window(), AreaId{"sudan"}, {BoxId{"sudan_8"}}});
      } else if (state.window() == Window::battles) {
        club.attempt(SeatId{seats[1]}, command::OpenTable{state.battles.front().id});
      }
      if (tried.windows.contains(club.state().window())) continue;
      for (const std::string& seat : seats) try_everything(club, seat, tried);
    }
  }
  CHECK(tried.windows ==
        std::set{Window::division, Window::native_orders, Window::sitting, Window::contact, Window::battles});
  CHECK(tried.unknown > 100);
}

}  // namespace despatch::test
