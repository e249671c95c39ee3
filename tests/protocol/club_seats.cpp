// Seats that are empty, are added or change hands.

#include "core/rules/club/talk.hpp"
#include "core/rules/forces/commanders.hpp"
#include "tests/protocol/club_helpers.hpp"

namespace despatch::test {
namespace {

void fill_seats(Hosted& club) {
  for (const std::string& seat : club.game->seats()) club.commit(club.game->seat_member(seat, seat, club.now));
}

SeatId add_member(Hosted& club) {
  const std::vector<std::string> before = club.game->seats();
  club.commit(games::add_seat(*club.game, club.now));
  std::vector<std::string> added = club.game->seats();
  std::erase_if(added, [&](const std::string& seat) { return has(before, seat); });
  REQUIRE(added.size() == 1);
  club.commit(club.game->seat_member(added[0], added[0], club.now));
  return SeatId{added[0]};
}

games::Step unseat(Hosted& club, SeatId seat, Leaving how = Leaving::gave_up) {
  games::Step step = games::unseat(*club.game, seat.text(), "He has left.", club.now, how);
  club.commit(step);
  return step;
}

void take_seat(Hosted& club, SeatId seat, std::string_view name) {
  club.commit(club.game->seat_member(seat.text(), name, club.now));
}

void attack_khartoum(Hosted& club) {
  const BoxId khartoum{"sudan_8"};
  club.send(rebel, command::NativeOrders{club.window(), sudan, {order::Deploy{khartoum}}});
  play_until(club, 1, Window::contact);
  club.send(rebel, command::Attack{club.window(), sudan, {khartoum}});
  play_until(club, 1, Window::battles);
}

}  // namespace

TEST_CASE("an election's clock starts when every seat is taken, and silence still fills the posts") {
  Hosted club{3, 4};
  club.wait(200 * hour);
  CHECK_FALSE(club.game->standing("seat_1", club.now).deadline.has_value());
  fill_seats(club);
  club.wait((24 * hour) - 1);
  CHECK(club.state().window() == Window::election);
  club.wait(1);
  for (const SeatId seat : rules::the_house(club.state())) CHECK(club.state().member(seat).post.has_value());
  CHECK(club.attempt(organisers_chair, command::OpenPetition{request::Rewind{WindowId{1}}, "Again."}) == "unknown_id");
}

TEST_CASE("late joiners take the stand-ins' commands, then vacant posts, then serve under generals") {
  Hosted club{4, 4};
  fill_seats(club);
  play_until(club, 1, Window::sitting);
  const WindowId first_sitting = club.window();
  for (int joined = 5; joined <= 20; ++joined) {
    const SeatId seat = add_member(club);
    CAPTURE(joined);
    CHECK(rules::holds_rank(club.state(), seat, Rank::general) == (joined <= 6));
    CHECK(rules::holds_rank(club.state(), seat, Rank::auxiliary) == (joined > 6 && joined <= 10));
    CHECK(club.state().member(seat).serves.has_value() == (joined > 10));
    CHECK_FALSE(club.state().member(seat).sides.empty());
  }
  CHECK(games::add_seat(*club.game, club.now).events.empty());

  SUBCASE("and a rewind leaves them their seats, but not what they have won since") {
    const SeatId outgoing = rules::prime_minister(club.state()).value();
    const SeatId newcomer = rules::the_house(club.state()).back();
    club.send(outgoing, command::TableMotion{club.window(), {measure::Resign{newcomer}}});
    club.send(outgoing, command::CastVote{club.state().club.last_motion, Vote::yea});
    play_until(club, 2, Window::sitting);
    REQUIRE((rules::prime_minister(club.state()) == newcomer));
    petition(club, request::Rewind{first_sitting});
    CHECK(club.game->seats().size() == 20);
    CHECK(rules::holds_rank(club.state(), outgoing, Rank::premier));
    CHECK_FALSE(rules::holds_rank(club.state(), newcomer, Rank::premier));
    play_out(club);
    check_record(club);
  }
}

TEST_CASE("an empty seat is not elected, and is given no office, vote or post") {
  Hosted club{3, 4};
  const SeatId first{"seat_1"};
  const SeatId empty{"seat_4"};
  club.wait(24 * hour);
  CHECK(club.attempt(organisers_chair, command::CallTime{club.window()}) == "out_of_order");
  club.commit(club.game->seat_member(first.text(), "Alice", club.now));
  club.send(first, command::CastBallot{club.window(), {empty}, {}});
  club.send(organisers_chair, command::CallTime{club.window()});
  CHECK((rules::prime_minister(club.state()) == first));
  play_until(club, 1, Window::sitting);
  for (const Command& command : std::vector<Command>{
           command::TableMotion{club.window(), {measure::Resign{empty}}}, command::Appoint{Office::chancellor, empty},
           command::GiveVote{empty}, command::GoAway{Instant{club.now.time + hour}, empty}})
    CHECK(club.attempt(first, command) == "no_vote");
}

TEST_CASE("a latecomer starts with no points, even after a rewind, and a replacement keeps the seat's") {
  Hosted club{4, 4};
  fill_seats(club);
  play_until(club, 1, Window::sitting);
  const auto give_points = [&](SeatId seat, int points) {
    club.commit(dynamic_cast<const games::CampaignGame&>(*club.game)
                    .step({event::PointsScored{{seat}, points, "luck"}}, club.now));
  };
  const SeatId seat{"stand_in_1"};
  give_points(seat, 5);
  play_until(club, 2, Window::sitting);
  club.commit(games::add_seat(*club.game, club.now));
  give_points(seat, 1);
  club.commit(club.game->seat_member(seat.text(), "Erin", club.now));
  CHECK(club.state().member(seat).points == 0);
  petition(club, request::Rewind{club.window()});
  CHECK(club.state().member(seat).points == 0);
  give_points(seat, 2);
  unseat(club, seat);
  club.commit(club.game->seat_member(seat.text(), "Frank", club.now));
  CHECK(club.state().member(seat).points == 2);
}

TEST_CASE("a seat that is given up comes off the roll at once, and one that the organiser empties after 30 days") {
  for (const Leaving how : {Leaving::gave_up, Leaving::removed}) {
    Hosted club{5};
    club.send(organisers_chair, command::SetPacing{});
    club.send(premier, command::OpenPetition{request::NameUmpire{"A friend"}, "We quarrel."});
    for (const SeatId seat : {premier, general}) club.send(seat, command::AnswerPetition{PetitionId{1}, Vote::yea});
    for (const SeatId seat : rules::the_house(club.state())) {
      if (seat != premier && seat != general) unseat(club, seat, how);
    }
    CHECK(games::umpire_named(*club.game).has_value() == (how == Leaving::gave_up));
    club.wait((30 * 24 * hour) - 1);
    CHECK(games::umpire_named(*club.game).has_value() == (how == Leaving::gave_up));
    club.wait(1);
    CHECK(games::umpire_named(*club.game).has_value());
    check_can_be_loaded(club);
  }
}

TEST_CASE("to remove a member does not remove his vote against") {
  Hosted club{5};
  club.send(premier, command::OpenPetition{request::NameUmpire{"A friend"}, "We quarrel."});
  const std::vector<SeatId> house = rules::the_house(club.state());
  for (std::size_t at = 0; at < 4; ++at) {
    club.send(house[at], command::AnswerPetition{PetitionId{1}, Vote::nay});
    unseat(club, house[at], Leaving::removed);
  }
  CHECK_FALSE(club.state().club.petition.has_value());
}

TEST_CASE("for 30 days a removed member's club vote is nobody else's, though his successor plays") {
  Hosted club{5};
  play_until(club, 1, Window::sitting);
  club.send(organisers_chair, command::SetPacing{});
  club.send(premier, command::OpenPetition{request::NameUmpire{"A friend"}, "We quarrel."});
  const command::AnswerPetition aye{PetitionId{1}, Vote::yea};
  club.send(general, command::AnswerPetition{PetitionId{1}, Vote::nay});
  unseat(club, general, Leaving::removed);
  take_seat(club, general, "A second account");
  CHECK(club.attempt(general, aye) == "no_vote");
  club.send(premier, command::TableMotion{club.window(), {measure::EndCampaign{}}});
  CHECK(club.attempt(general, command::CastVote{club.state().club.last_motion, Vote::yea}) == "no_vote");
  club.send(premier, command::TableMotion{club.window(), {measure::MoveFleet{BoxId{"malta"}}}});
  club.send(general, command::CastVote{club.state().club.last_motion, Vote::yea});

  SUBCASE("until they are over") {
    club.wait((30 * 24 * hour) - 1);
    CHECK(club.attempt(general, aye) == "no_vote");
    club.wait(1);
    CHECK(club.attempt(general, aye).empty());
  }
  SUBCASE("and his vote against waits for him to come back") {
    unseat(club, general);
    CHECK((club.state().club.petition.value().votes.at(general) == Vote::nay));
    take_seat(club, general, "A second account");
    CHECK(club.attempt(general, aye) == "no_vote");
    unseat(club, general);
    take_seat(club, general, general.text());
    CHECK(club.attempt(general, aye).empty());
  }
}

TEST_CASE("a reporter cannot judge his own report from another place") {
  Hosted club{1};
  const SeatId neutral{"general_china"};
  const SeatId spare{"general_india"};
  club.commit(games::name_organiser(*club.game, rebel.text(), club.now));
  attack_khartoum(club);
  const BattleId battle = club.state().club.last_battle;
  const BattleResult claimed{.victor = Victor::native};
  club.send(rebel, command::ReportBattle{battle, claimed});
  for (const auto officers = club.state().battles.back().engagement.imperial_commanders; const SeatId seat : officers)
    unseat(club, seat);
  unseat(club, spare);
  unseat(club, rebel);
  const command::ConfirmBattle confirm{battle, claimed};
  CHECK(club.attempt(organisers_chair, confirm) == "not_yours");

  SUBCASE("nor settle it") {
    take_seat(club, spare, "A second account");
    CHECK(club.attempt(spare, confirm) == "not_yours");
    club.send(neutral, command::DisputeBattle{battle});
    for (const SeatId seat : {organisers_chair, spare})
      CHECK(club.attempt(seat, command::SettleBattle{battle, claimed}) == "not_yours");
    CHECK(club.attempt(premier, command::SettleBattle{battle, {}}).empty());
  }
  SUBCASE("nor answer for the other side") {
    take_seat(club, general, rebel.text());
    CHECK(club.attempt(general, confirm) == "not_yours");
    CHECK(club.attempt(neutral, command::DisputeBattle{battle}).empty());
    CHECK(club.attempt(general, command::ReportBattle{battle, claimed}) == "not_yours");
  }
  SUBCASE("but a commander's replacement may") {
    take_seat(club, general, "Newcomer");
    CHECK(club.attempt(general, confirm).empty());
  }
}

TEST_CASE("a proxy or a post that release 0.1.0 passed to a newcomer is void, and its giver is told") {
  Hosted club{5};
  const SeatId absent{"general_china"};
  play_until(club, 1, Window::sitting);
  club.send(general, command::GiveVote{rebel});
  club.send(absent, command::GoAway{Instant{club.now.time + (900 * hour)}, rebel});
  club.game = club.game->after(
      {protocol::write_event(event::Unseated{rebel}), protocol::write_event(event::Seated{rebel, "Newcomer"})});
  for (const SeatId giver : {general, absent}) CHECK_FALSE(club.state().holder_of_vote(giver).has_value());

  std::vector<std::string> told;
  club.watcher = [&](const games::Step& step) {
    for (const games::Alert& alert : step.alerts) {
      if (alert.occasion == "club") told.push_back(alert.seats.at(0));
    }
  };
  club.send(general, command::GiveVote{rebel});
  CHECK(told == std::vector<std::string>{"general_china", "general_egypt"});
  CHECK((club.state().holder_of_vote(general) == rebel));
}

TEST_CASE("what was a person's own, or was given to him, ends when he leaves, and the givers are told") {
  Hosted club{5};
  const SeatId absent{"general_china"};
  play_until(club, 1, Window::sitting);
  club.send(rebel, command::SetStandingOrders{{standing::DoneUnlessCalled{}}});
  club.send(general, command::GiveVote{rebel});
  club.send(absent, command::GoAway{Instant{club.now.time + (900 * hour)}, rebel});
  club.send(general, command::Done{club.window()});
  club.send(premier, command::TableMotion{club.window(), {measure::EndCampaign{}}});
  club.send(rebel, command::CastVote{club.state().club.last_motion, Vote::yea});
  club.send(rebel, command::GiveVote{premier});
  REQUIRE(club.state().motions.back().votes.size() == 3);

  const games::Step step = unseat(club, rebel);
  for (const SeatId giver : {general, absent}) {
    CHECK(std::ranges::any_of(step.alerts, [&](const games::Alert& alert) {
      return alert.occasion == "club" && alert.seats == std::vector{std::string{giver.text()}};
    }));
  }
  CHECK(club.state().motions.back().votes.empty());
  CHECK(club.game->standing(general.text(), club.now).awaited);
  CHECK(shown(*club.game, rebel, {"standing_orders"}) == "[]");
  CHECK(club.state().is_bot(rebel));

  club.send(general, command::GiveVote{rebel});
  club.commit(club.game->seat_member(rebel.text(), "Newcomer", club.now));
  CHECK_FALSE(club.state().is_bot(rebel));
  for (const SeatId seat : {rebel, general, absent}) CHECK_FALSE(club.state().holder_of_vote(seat).has_value());
}

TEST_CASE("a successor has his seat's talk to read, but no count of its letters") {
  Hosted club{5};
  const Addressee to_him{general.text()};
  const Addressee from_her{premier.text()};
  club.send(premier, command::Say{Channel::letter, "Come home.", to_him});
  club.send(general, command::Say{Channel::letter, "Never.", from_her});
  club.send(premier, command::Say{Channel::house, "He will not come."});
  CHECK(rules::thread_in(rules::inbox_of(club.state(), premier), Channel::letter, to_him).exchanged == 2);
  unseat(club, general);
  club.send(premier, command::Say{Channel::letter, "Are you there?", to_him});
  club.commit(club.game->seat_member(general.text(), "Newcomer", club.now));
  CHECK(rules::thread_in(rules::inbox_of(club.state(), general), Channel::letter, from_her).heard == 0);
  CHECK(rules::thread_in(rules::inbox_of(club.state(), general), Channel::house, {}).heard == 1);
  CHECK(rules::thread_in(rules::inbox_of(club.state(), premier), Channel::letter, to_him).heard == 1);
  CHECK(rules::thread_in(rules::inbox_of(club.state(), premier), Channel::letter, to_him).exchanged == 0);
}

}  // namespace despatch::test
