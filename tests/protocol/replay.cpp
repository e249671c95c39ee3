#include <doctest/doctest.h>

#include <set>

#include "core/rules/engine/founding.hpp"
#include "protocol/codec/node.hpp"
#include "server/games/campaign_game.hpp"
#include "server/games/campaigns.hpp"

namespace despatch::games {
namespace {

// A practice campaign with a seed of the test's own, so that a failure repeats.
NewGame practice() {
  protocol::GameDefinition definition = found_practice().definition;
  definition.seed = std::string(64, '7');
  const auto blank = std::dynamic_pointer_cast<const CampaignGame>(open_campaign(definition));
  return {definition, blank->step(rules::found_practice(blank->campaign(), blank->dice()))};
}

// Sends the first awaited suggestion of the first seat that has one.
Step next_step(const Game& game) {
  for (const std::string& seat : game.seats()) {
    if (!game.standing(seat, {}).awaited) continue;
    std::string command;
    const codec::Document actions{game.view(seat).at("actions")};
    actions.root().each_item([&](const codec::Node& action) {
      if (command.empty() && action.at("awaited").boolean()) command = action.at("suggestion").dump();
    });
    return std::get<Step>(game.decide(seat, command, {}));
  }
  throw std::logic_error("nobody is awaited");
}

void check_same_views(const Game& live, const Game& restored) {
  for (const std::string& seat : live.seats()) CHECK_MESSAGE((restored.view(seat) == live.view(seat)), seat);
}

TEST_CASE("in each window, a snapshot and a replay of the events give every seat the view that it had") {
  const NewGame founding = practice();
  std::shared_ptr<const Game> game = founding.first.game;
  std::vector<std::string> events = founding.first.events;
  std::set<std::string> windows;
  const auto standing = [&] { return game->standing("prime_minister", {}); };
  while (standing().month < "1875-04" && standing().window != "ended") {
    const std::string window = standing().window;
    const Step step = next_step(*game);
    REQUIRE_FALSE(step.events.empty());
    game = step.game;
    events.insert(events.end(), step.events.begin(), step.events.end());
    if (standing().window == window) continue;

    windows.insert(window);
    const auto resumed = resume_campaign(founding.definition, game->snapshot());
    REQUIRE(resumed != nullptr);
    check_same_views(*game, *resumed);
    check_same_views(*game, *open_campaign(founding.definition)->after(events));
  }
  for (const char* window : {"native_orders", "sitting", "contact"}) CHECK(windows.contains(window));
}

TEST_CASE("a snapshot that cannot be read is passed over, and an event that cannot is an error") {
  const NewGame founding = practice();
  CHECK(resume_campaign(founding.definition, R"({"format":0})") == nullptr);
  CHECK(resume_campaign(founding.definition, founding.first.game->snapshot().substr(0, 500)) == nullptr);
  std::string of_another_model = founding.first.game->snapshot();
  of_another_model.insert(std::string_view{R"({"format":")"}.size(), "0");
  CHECK(resume_campaign(founding.definition, of_another_model) == nullptr);
  CHECK_THROWS_AS((void)founding.first.game->after({R"({"kind":"month_begun"})"}), codec::DecodeError);
}

TEST_CASE("a command that cannot be read is refused with a code") {
  const auto decision = practice().first.game->decide("prime_minister", R"({"kind":"abdicate"})", {});
  CHECK(std::get<Refused>(decision).code == "bad_command");
}

}  // namespace
}  // namespace despatch::games
