#include <fmt/format.h>

#include "core/rules/engine/windows.hpp"
#include "core/rules/forces/commanders.hpp"
#include "core/rules/parliament/divisions.hpp"
#include "core/view/viewing.hpp"
#include "protocol/frames/messages.hpp"
#include "server/games/campaign_game.hpp"
#include "server/games/campaigns.hpp"
#include "tests/core/bots/bench.hpp"

namespace despatch::test {
namespace {

// A campaign as the host holds it, with every event stored so far.
struct Hosted {
  explicit Hosted(const Settings& settings) {
    auto founding = std::get<games::NewGame>(games::found_campaign(settings, cases::built_in_scenario()));
    definition = founding.definition;
    definition.seed = std::string(64, '7');
    game = games::open_campaign(definition)->after(founding.first.events);
    events = founding.first.events;
  }
  void adopt(const games::Step& step) {
    game = step.game;
    events.insert(events.end(), step.events.begin(), step.events.end());
  }
  void send(const std::string& seat, const Command& command) {
    adopt(std::get<games::Step>(game->decide(seat, protocol::write_command(command), {})));
  }
  [[nodiscard]] const Campaign& campaign() const { return dynamic_cast<const games::CampaignGame&>(*game).campaign(); }
  // People do the least that they can.
  void play_to_the_end() {
    while (!campaign().outcome) {
      std::vector<SeatId> people = rules::waiting_on(campaign());
      std::erase_if(people, [&](SeatId seat) { return campaign().club.bots.contains(seat); });
      REQUIRE_MESSAGE(!people.empty(), "the window waits on bots alone");
      const std::vector<view::Action> actions =
          view::view_of(campaign(), people[0], protocol::KeyedDice{definition.seed}).actions;
      send(std::string{people[0].text()}, std::ranges::find(actions, true, &view::Action::awaited)->suggestion);
    }
  }

  protocol::GameDefinition definition;
  std::shared_ptr<const games::Game> game;
  std::vector<std::string> events;
};

const measure::Resolution thanks{"That this House thanks the cook."};

}  // namespace

TEST_CASE("one person among bots is elected if he puts himself first, and can play to the end") {
  Hosted club{{.months = 6}};
  for (int seat = 2; seat <= 10; ++seat) club.adopt(club.game->seat_bot(fmt::format("seat_{}", seat), {}));
  club.adopt(club.game->seat_member("seat_1", "A member", {}));
  club.send("seat_1", command::CastBallot{club.campaign().club.window, {SeatId{"seat_1"}}, {}});
  CHECK(rules::prime_minister(club.campaign()) == SeatId{"seat_1"});
  club.play_to_the_end();
  CHECK(games::open_campaign(club.definition)->after(club.events)->snapshot() == club.game->snapshot());
}

TEST_CASE("stand-ins keep a club of two going") {
  Hosted club{{.months = 6, .members = 2}};
  club.play_to_the_end();
  CHECK(club.campaign().club.bots.size() >= 4);
}

TEST_CASE("bots stop while no person has a seat") {
  Hosted club{{.members = 2}};
  club.adopt(club.game->seat_bot("seat_1", {}));
  club.adopt(club.game->seat_bot("seat_2", {}));
  CHECK(club.campaign().window() == Window::election);
  CHECK(club.campaign().name(SeatId{"seat_1"}).ends_with(" (bot)"));
  CHECK(club.game->seat_bot("seat_2", {}).events.empty());
  club.adopt(club.game->seat_member("seat_2", "Bot 2", {}));
  CHECK(club.campaign().club.bots == std::set{SeatId{"seat_1"}});
}

TEST_CASE("bots vote after the people") {
  Bench game{Window::sitting};
  game.people = {"general_india"};
  game.let_bots_play();
  REQUIRE_FALSE(game->motions.empty());
  CHECK(game->motions[0].status == MotionStatus::open);
  CHECK(game->motions[0].votes.empty());
  for (const MotionId motion : rules::open_motions(*game))
    game.send("general_india", command::CastVote{motion, Vote::abstain});
  game.let_bots_play();
  CHECK(game->motions[0].status == MotionStatus::carried);
  CHECK(rules::waiting_on(*game) == std::vector{SeatId{"general_india"}});
}

TEST_CASE("a person's proposal is called by a bot Prime Minister, or seconded if a person presides") {
  for (const bool person_presides : {false, true}) {
    Bench game{Window::sitting};
    game.people = {"general_india", person_presides ? "prime_minister" : "general_china"};
    game.let_bots_play();
    game.send("general_india", command::ProposeMotion{game.window(), {thanks}});
    game.let_bots_play();
    CHECK(game->motions.back().status == MotionStatus::open);
    CHECK(game->motions.back().seconder.has_value() == person_presides);
  }
}

TEST_CASE("bots leave it to people to second an early end") {
  Bench game{Window::sitting};
  game.people = {"general_india", "prime_minister"};
  game.send("general_india", command::ProposeMotion{game.window(), {measure::EndCampaign{}}});
  game.let_bots_play();
  CHECK(game->motions.at(0).status == MotionStatus::proposed);
}

TEST_CASE("bots call time when most of the people do") {
  Bench game{Window::sitting};
  game.people = {"general_india", "general_china", "general_egypt"};
  game.let_bots_play();
  const WindowId sitting = game.window();
  game.send("general_india", command::CallTime{sitting});
  game.let_bots_play();
  CHECK(game->session.calling_time.size() == 1);
  game.send("general_china", command::CallTime{sitting});
  game.let_bots_play();
  CHECK(game.window() != sitting);
}

TEST_CASE("a bot leaves a shared side's sheet to its partner") {
  Bench game{Window::native_orders};
  game.people = {"auxiliary_natal"};
  game.war("afghanistan", "100 infantry at afghanistan_4");
  CHECK(game.moves("general_china").empty());
}

TEST_CASE("a bot leaves a shared battle to its partner, and answers one of its own") {
  Bench game{Window::contact};
  game.people = {"auxiliary_natal"};
  game.war("afghanistan", "100 infantry at afghanistan_4");
  game.send("auxiliary_natal", command::Attack{game.window(), AreaId{"afghanistan"}, {BoxId{"afghanistan_4"}}});
  game.send("auxiliary_natal", command::Done{game.window()});
  game.let_bots_play();
  CHECK(game->battles.at(0).imperial_plan.has_value());
  CHECK_FALSE(game->battles.at(0).native_plan.has_value());
}

// A person and a bot lead them.
static void ask_the_afghans(Bench& game) {
  game.people = {"auxiliary_natal", "prime_minister"};
  game.war("afghanistan", "100 infantry at afghanistan_4");
  const measure::Spy spy{AreaId{"afghanistan"}, {question::FreeText{"Will you fight?"}}};
  game.send("prime_minister", command::TableMotion{game.window(), {spy}});
  for (const char* seat : {"auxiliary_natal", "prime_minister"}) game.send(seat, command::CastVote{{1}, Vote::yea});
  game.let_bots_play();
  for (const char* seat : {"auxiliary_natal", "prime_minister"}) {
    for (const MotionId motion : rules::open_motions(*game)) game.send(seat, command::CastVote{motion, Vote::abstain});
  }
  game.let_bots_play();
}

TEST_CASE("a bot waits while its partner owes a spy an answer") {
  Bench game{Window::sitting};
  ask_the_afghans(game);
  CHECK_FALSE(game->enquiries.at(0).answer.has_value());
  CHECK(rules::is_awaited(*game, SeatId{"general_china"}));
  game.send("auxiliary_natal", command::AnswerSpy{game->enquiries.at(0).id, true});
  game.let_bots_play();
  CHECK_FALSE(rules::is_awaited(*game, SeatId{"general_china"}));
}

TEST_CASE("a question still owed when the last person leaves a side holds nobody up") {
  Bench game{Window::sitting};
  ask_the_afghans(game);
  REQUIRE(rules::is_awaited(*game, SeatId{"general_china"}));
  game->club.bots.insert(SeatId{"auxiliary_natal"});
  game.let_bots_play();
  CHECK_FALSE(rules::is_awaited(*game, SeatId{"general_china"}));
  CHECK_FALSE(rules::is_awaited(*game, SeatId{"auxiliary_natal"}));
}

}  // namespace despatch::test
