#include <algorithm>

#include "core/rules/engine/founding.hpp"
#include "tests/core/bots/bench.hpp"

namespace despatch::test {
namespace {

const measure::Raise relief{TroopId{"british_infantry"}, 2, BoxId{"afghanistan_4"}};

int count_of(Vote vote, const std::map<std::string, command::CastVote>& votes) {
  return static_cast<int>(std::ranges::count_if(votes, [&](const auto& each) { return each.second.vote == vote; }));
}

}  // namespace

TEST_CASE("a scenario's bots take the first seats, and the default list gives every other a name of its own") {
  const std::vector<BotCharacter> listed{{"Gaius", Temperament::hawk}};
  CHECK(bot_character(listed, 0).name == "Gaius (bot)");
  CHECK(bot_character(listed, 0).temperament == Temperament::hawk);
  std::set<std::string> names;
  for (std::size_t seat = 0; seat < 45; ++seat) names.insert(bot_character(listed, seat).name);
  CHECK(names.size() == 45);
}

TEST_CASE("an officer votes for troops for his war, and the enemy's leaders against, each with his reason") {
  Bench game{Window::sitting};
  game.war("afghanistan", "200 infantry at afghanistan_9");
  const auto votes = game.votes_on("prime_minister", relief, Pounds{23'000});
  CHECK(votes.at("general_afghanistan").vote == Vote::yea);
  for (const char* leader : {"general_china", "auxiliary_natal"}) {
    CHECK(votes.at(leader).vote == Vote::nay);
    CHECK(votes.at(leader).reason == "I speak for the Afghans, and will not vote troops against them.");
  }
  for (const auto& [seat, vote] : votes) CHECK(vote.reason.value_or("").empty() == (seat == "prime_minister"));
}

TEST_CASE("leaders who could block every measure against their side abstain") {
  Bench game{Window::sitting};
  game.war("afghanistan", "200 infantry at afghanistan_9");
  for (Member& member : game->members) {
    if (member.seat != SeatId{"prime_minister"} && member.seat != SeatId{"general_afghanistan"})
      member.sides = {SideId{"afghan"}};
  }
  const auto votes = game.votes_on("prime_minister", relief, Pounds{23'000});
  CHECK(count_of(Vote::abstain, votes) == 8);
  CHECK(count_of(Vote::yea, votes) == 2);
}

TEST_CASE("a humanitarian votes for a bribe that a hawk refuses") {
  for (const Temperament temperament : {Temperament::humanitarian, Temperament::hawk}) {
    Bench game{Window::sitting};
    game.all_are(temperament);
    game.setup.levels = {{AreaId{"afghanistan"}, 3}};
    const auto votes = game.votes_on("prime_minister", measure::Bribe{AreaId{"afghanistan"}}, Pounds{10'000});
    CHECK(votes.at("general_egypt").vote == (temperament == Temperament::hawk ? Vote::nay : Vote::yea));
  }
}

TEST_CASE("bots see through a member who would strip the garrison that faces his own natives") {
  Bench game{Window::sitting};
  game.setup.place_units("2 british_infantry at afghanistan_4");
  const auto votes = game.votes_on("general_china", measure::March{{{1}, {2}}, BoxId{"england"}});
  CHECK(count_of(Vote::nay, votes) == 8);
  CHECK(votes.at("general_india").reason == "The mover leads the Afghans, and this takes 40 figures from before them.");
}

TEST_CASE("leaving a token behind does not hide it, if that is below the norms") {
  for (const int battalions : {2, 4}) {
    Bench game{Window::sitting};
    game.setup.place_units(std::to_string(battalions) + " british_infantry at india_30");
    // India's least is 60 British figures, which is three battalions.
    const auto votes = game.votes_on("auxiliary_india_1", measure::March{{{1}}, BoxId{"england"}});
    CHECK(votes.at("general_egypt").vote == (battalions == 2 ? Vote::nay : Vote::yea));
  }
}

TEST_CASE("bots let no officer send home or disband a rival's troops in wartime") {
  Bench game{Window::sitting};
  game.all_are(Temperament::economiser);
  game.setup.place_units("8 british_infantry at afghanistan_4");
  game.setup.place_units("1 british_infantry at england");
  const measure::Disband retrenchment{{{9}}};
  SUBCASE("in peace an idle unit may go") {
    CHECK(count_of(Vote::yea, game.votes_on("general_india", retrenchment)) == 10);
  }
  SUBCASE("at war") {
    game.war("afghanistan", "20 infantry at afghanistan_9");
    CHECK(count_of(Vote::yea, game.votes_on("prime_minister", retrenchment)) == 10);
    CHECK(game.votes_on("general_india", retrenchment).at("general_egypt").reason ==
          "We are at war with the Afghans, and the government has not asked for this.");
    std::vector<Measure> sweetened(19, measure::Spy{AreaId{"afghanistan"}});
    sweetened.emplace_back(retrenchment);
    CHECK(count_of(Vote::yea, game.votes_on_all("general_india", sweetened)) == 1);
    const measure::March errand{{{9}}, BoxId{"egypt_9"}};
    CHECK(count_of(Vote::yea, game.votes_on("general_india", errand)) == 1);
    CHECK(count_of(Vote::yea, game.votes_on("prime_minister", errand)) == 10);
    const measure::March home{{{1}}, BoxId{"england"}};
    CHECK(game.votes_on("general_india", home).at("general_egypt").vote == Vote::nay);
    CHECK(count_of(Vote::nay, game.votes_on("general_china", home)) == 8);
  }
}

TEST_CASE("bots let no officer drain the Treasury with works and troops that no war needs") {
  Bench game{Window::sitting};
  game.all_are(Temperament::hawk);
  const auto yeas = [&](const char* mover, const Measure& measure) {
    return count_of(Vote::yea, game.votes_on(mover, measure, Pounds{5'000}));
  };
  const measure::BuildFort at_khartoum{BoxId{"sudan_8"}};
  const measure::Raise at_home{relief.troop, 1};
  SUBCASE("in peace, only what no enemy can reach is refused") {
    CHECK(yeas("general_china", at_khartoum) == 10);
    CHECK(yeas("general_china", at_home) == 10);
    CHECK(game.votes_on("prime_minister", measure::BuildFort{BoxId{"england"}}).at("general_egypt").reason ==
          "No enemy can reach England.");
    CHECK(yeas("general_china", measure::BuildOutposts{game->world().region_of(BoxId{"england"}).id, 10}) == 1);
  }
  SUBCASE("in wartime the rest must come from the government") {
    game.war("afghanistan", "20 infantry at afghanistan_9");
    for (const Measure& measure : std::vector<Measure>{at_khartoum, at_home}) {
      CHECK(yeas("general_china", measure) == 1);
      CHECK(yeas("prime_minister", measure) == 10);
    }
    const measure::BuildOutposts outposts{game->world().region_of(at_khartoum.box).id, 10};
    CHECK(yeas("general_china", outposts) == 10);
    evolve(*game, event::OutpostsBuilt{outposts.region, 10});
    CHECK(yeas("general_china", outposts) == 1);
  }
}

TEST_CASE("a native leader cannot keep help from a war by asking for a little of it first") {
  Bench game{Window::sitting};
  game.war("afghanistan", "600 infantry at afghanistan_9");
  game.setup.place_units("2 british_infantry at afghanistan_4");
  game.send("general_china", command::ProposeMotion{game.window(), {measure::Raise{relief.troop, 1, relief.to}}});
  game.act("prime_minister");
  REQUIRE(game->motions.at(0).status == MotionStatus::declined);
  game.act("general_afghanistan");
  REQUIRE(game->motions.size() > 1);
  CHECK(holds<measure::March, measure::Raise>(game->motions.at(1).measures));
}

TEST_CASE("an officer's scheme to disband the spare troops does not keep them from a war while it awaits an answer") {
  Bench game{Window::sitting};
  game.war("afghanistan", "600 infantry at afghanistan_9");
  game.setup.place_units("2 british_infantry at afghanistan_4");
  game.setup.place_units("2 british_infantry at england");
  const auto is_relief = [](const measure::March& march) { return march.units == std::set<UnitId>{{3}, {4}}; };
  const auto sends_them = [&] {
    const std::vector<Command> moves = game.moves("general_afghanistan");
    const auto* const march = get_if<measure::March>(&get<command::ProposeMotion>(moves.at(0)).measures.at(0));
    return march != nullptr && is_relief(*march);
  };
  REQUIRE(sends_them());
  game.send("general_china", command::ProposeMotion{game.window(), {measure::Disband{{{3}, {4}}}}});
  CHECK(sends_them());
}

TEST_CASE("bots let no officer place the troops or direct the spies that face his own natives") {
  Bench game{Window::sitting};
  game.war("afghanistan", "200 infantry at afghanistan_9");
  game.setup.place_units("2 british_infantry at afghanistan_4");
  const AreaId area{"afghanistan"};
  const BoxId ambush{"afghanistan_9"};
  for (const Measure& measure :
       std::vector<Measure>{measure::March{{{1}}, ambush}, measure::Raise{relief.troop, 1, ambush}, measure::Spy{area},
                            measure::GrantSpies{area, SeatId{"general_afghanistan"}, 1}}) {
    CHECK(game.votes_on("general_india", measure).at("prime_minister").vote == Vote::yea);
    const auto votes = game.votes_on("general_china", measure);
    CHECK(count_of(Vote::nay, votes) == 9);
    CHECK(votes.at("prime_minister").reason.value_or("").starts_with("The mover leads the Afghans, and should not"));
  }
}

TEST_CASE("bots keep half the credit back from new troops, and have a reason for every vote on borrowed money") {
  Bench game{Window::sitting, 12};
  game.all_are(Temperament::hawk);
  game.war("afghanistan", "200 infantry at afghanistan_9");
  game.setup.place_units("2 british_infantry at afghanistan_4");
  game->treasury.balance = Pounds{};
  const auto vote_on = [&](const Measure& measure, int cost) {
    return game.votes_on("prime_minister", measure, Pounds{cost}).at("general_afghanistan");
  };
  CHECK(vote_on(relief, 20'000).vote == Vote::yea);
  CHECK(vote_on(relief, 70'000).reason == "It costs £70,000, and would leave too little credit for a bad month.");
  CHECK(vote_on(measure::MoveFleet{BoxId{"england"}}, 1'000).reason ==
        "The government asks it, and I will not stand in its way.");
}

TEST_CASE("bots neither second nor vote for no confidence without a cause") {
  for (const bool is_failing : {false, true}) {
    Bench game{Window::sitting};
    game.people = {"general_india"};
    if (is_failing) game->treasury.balance = Pounds{50'000};
    const measure::NoConfidence coup{SeatId{"general_india"}};
    CHECK(count_of(Vote::yea, game.votes_on("general_india", coup)) == (is_failing ? 9 : 1));
    game.send("general_india", command::ProposeMotion{game.window(), {coup}});
    game.let_bots_play();
    CHECK(game->motions.at(0).seconder.has_value() == is_failing);
  }
}

TEST_CASE("a place-seeker moves no confidence in a government that is heading for bankruptcy, and in no other") {
  for (const bool is_failing : {false, true}) {
    std::size_t moved = 0;
    for (const char seed : std::string{"123"}) {
      Bench game{Window::sitting};
      game.seed = seed;
      game.all_are(Temperament::place_seeker);
      if (is_failing) game->treasury.balance = Pounds{50'000};
      moved += game.programme<measure::NoConfidence>().size();
    }
    CHECK((moved > 0) == is_failing);
  }
}

TEST_CASE("a bot Prime Minister declines a bot's motion that he opposes, and says why") {
  Bench game{Window::sitting};
  game.all_are(Temperament::economiser);
  game.setup.levels = {{AreaId{"tibet"}, 1}};
  game.send("general_india", command::ProposeMotion{game.window(), {measure::Bribe{AreaId{"tibet"}}}});
  CHECK(get<command::Say>(game.moves("prime_minister").at(0)).text ==
        "Only a card could put the Tibetans in arms next month.");
  game.act("prime_minister");
  CHECK(game->motions.at(0).status == MotionStatus::declined);
}

TEST_CASE("over two years bots move few motions, short and with reasons, and hardly speak") {
  const protocol::KeyedDice dice{std::string(64, '3')};
  Campaign campaign;
  campaign.shared_world = std::make_shared<const World>(cases::built_in_scenario(), Settings{.months = 24});
  for (const Event& event : rules::found(campaign, dice)) evolve(campaign, event);
  for (const Member& member : campaign.members) campaign.club.bots.insert(member.seat);
  int motions = 0;
  int speeches = 0;
  std::set<SeatId> movers;
  runtime::play_on(campaign, dice, {}, 100'000, [&](const Campaign& /*before*/, const Event& event) {
    speeches += holds_alternative<event::Said>(event) ? 1 : 0;
    const auto* const moved = get_if<event::MotionMoved>(&event);
    if (moved == nullptr || holds<measure::Annex>(moved->motion.measures)) return;
    ++motions;
    movers.insert(moved->motion.mover);
    CHECK(moved->motion.measures.size() <= 3);
    CHECK(moved->motion.grounds.has_value());
  });
  REQUIRE(campaign.outcome.has_value());
  CHECK(motions <= 24 * 4);
  CHECK(speeches <= 12);
  CHECK(movers.size() >= 5);
}

}  // namespace despatch::test
