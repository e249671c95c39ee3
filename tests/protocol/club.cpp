// What rule cases cannot reach: history, seats that change hands, and the places outside the House.

#include <random>
#include <set>

#include "core/rules/club/talk.hpp"
#include "core/rules/forces/commanders.hpp"
#include "core/rules/treasury/treasury.hpp"
#include "protocol/stored/record/record.hpp"
#include "tests/protocol/hosted.hpp"

namespace despatch::test {
namespace {

constexpr SeatId premier{"prime_minister"};
constexpr SeatId general{"general_egypt"};
constexpr SeatId rebel{"auxiliary_india_2"};
constexpr AreaId sudan{"sudan"};

void petition(Hosted& club, const Request& request) {
  club.send(club.state().club.organiser.value(), command::OpenPetition{request, "A slip."});
  for (const SeatId seat : rules::the_house(club.state())) {
    if (club.state().club.petition && !club.state().is_bot(seat))
      club.send(seat, command::AnswerPetition{club.state().club.petition->id, Vote::yea});
  }
  club.wait(0);
}

void play_until(Hosted& club, int month, Window window) {
  while (club.state().month != Month{1875, month} || club.state().window() != window) club.run_due();
}

void play_out(Hosted& club) {
  while (!club.state().outcome) club.run_due();
}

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

std::vector<int> faces_since(const Hosted& club, std::size_t first, int month) {
  std::vector<int> faces;
  for (std::size_t at = first; at < club.events.size(); ++at) {
    const Event event = protocol::read_event(club.events[at]);
    const auto* const rolled = get_if<event::Rolled>(&event);
    if (rolled != nullptr && rolled->label.starts_with(Month{1875, month}.text())) faces.push_back(rolled->face);
  }
  return faces;
}

void carry(Hosted& club, const Measure& measure) {
  club.send(premier, command::TableMotion{club.window(), {measure}});
  const MotionId motion = club.state().club.last_motion;
  for (const SeatId seat : rules::the_house(club.state())) club.attempt(seat, command::CastVote{motion, Vote::yea});
  REQUIRE((by_id(club.state().motions, motion).status == MotionStatus::carried));
}

games::Step unseat(Hosted& club, SeatId seat, Leaving how = Leaving::gave_up) {
  games::Step step = games::unseat(*club.game, seat.text(), "He has left.", club.now, how);
  club.commit(step);
  return step;
}

std::string shown(const games::Game& game, SeatId seat, const std::vector<std::string>& sections) {
  std::string text;
  const protocol::Sections all = game.view(seat.text());
  for (const std::string& section : sections) text += all.at(section);
  return text;
}

std::string the_table(const Hosted& club) {
  return shown(*club.game, rebel, {"empire", "politics", "accounts", "sides", "motions"});
}

void check_can_be_loaded(const Hosted& club) {
  CHECK(games::open_campaign(club.definition)->after(club.events)->snapshot() == club.game->snapshot());
  CHECK(games::resume_campaign(club.definition, club.game->snapshot())->view("spectator") ==
        club.game->view("spectator"));
}

void check_record(const Hosted& club) {
  const record::Verdict verdict = record::verify(record::write(club.definition, club.events), {});
  for (const auto& fault : verdict.faults) FAIL_CHECK(fault.path, ": ", fault.problem);
  CHECK(verdict.results > 0);
}

}  // namespace

TEST_CASE("a rewind across months erases nothing, keeps only that month's dice, and can be made twice") {
  Hosted club{1};
  for (const char* seat : {"general_south_africa", "auxiliary_india_2"})
    club.commit(club.game->seat_bot(seat, club.now));
  play_until(club, 2, Window::sitting);
  const std::string table = the_table(club);
  WindowId target = club.window();
  const std::size_t start = club.events.size();
  play_until(club, 4, Window::sitting);
  const std::vector<int> february = faces_since(club, start, 2);
  REQUIRE(february.size() > 1);
  std::set<std::vector<int>> marches{faces_since(club, start, 3)};
  for (int again = 0; again < 2; ++again) {
    const std::vector<std::string> before = club.events;
    const WindowId last = club.window();
    petition(club, request::Rewind{target});
    CHECK(the_table(club) == table);
    CHECK(std::equal(before.begin(), before.end(), club.events.begin()));
    CHECK(club.window() > last);
    CHECK(club.attempt(premier, command::Done{target}) == "stale_window");
    CHECK(club.game->standing("prime_minister", club.now).deadline == club.now.time + (48 * hour));
    check_can_be_loaded(club);
    target = club.window();
    play_until(club, 4, Window::sitting);
    CHECK(faces_since(club, before.size(), 2) == february);
    CHECK(marches.insert(faces_since(club, before.size(), 3)).second);
  }
  play_out(club);
  check_record(club);
  CHECK(club.attempt(organisers_chair, command::OpenPetition{request::Rewind{club.window()}, "Again."}) ==
        "stale_window");
}

TEST_CASE("after a rewind ids go on from where they were, talk stays, and only a later snapshot serves") {
  Hosted club{2};
  play_until(club, 1, Window::sitting);
  const auto move_and_muster = [&] {
    club.send(premier, command::TableMotion{club.window(), {measure::MoveFleet{BoxId{"malta"}}}});
    club.send(organisers_chair,
              command::Correct{correction::AddUnit{TroopId{"british_infantry"}, BoxId{"malta"}}, "A slip."});
    return std::pair{club.state().motions.back().id, club.state().units.back().id};
  };
  const auto [motion, unit] = move_and_muster();
  club.send(premier, command::Say{Channel::letter, "Come home.", Addressee{general.text()}});
  const std::string talk = shown(*club.game, general, {"talk"});
  const auto load_from_here = [&] {
    return [&club, snapshot = club.game->snapshot(), seen = std::ssize(club.events)] {
      return games::resume_campaign(club.definition, snapshot)->after({club.events.begin() + seen, club.events.end()});
    };
  };
  const auto earlier = load_from_here();
  petition(club, request::Rewind{club.window()});
  const auto later = load_from_here();
  CHECK(find_id(club.state().units, unit) == nullptr);
  CHECK(shown(*club.game, general, {"talk"}) == talk);
  CHECK((move_and_muster() == std::pair{motion.next(), unit.next()}));
  CHECK(club.attempt(general, command::CastVote{motion, Vote::yea}) == "motion_closed");
  CHECK((earlier() == nullptr));
  CHECK(later()->snapshot() == club.game->snapshot());
}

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

TEST_CASE("spies who have answered stay paid however often the club goes back, and the petition lists them") {
  Hosted club{1};
  play_until(club, 1, Window::sitting);
  const Pounds before = rules::cash(club.state());
  const question::MoreThan many{Figures{100}};
  carry(club, measure::Spy{sudan, {many, question::AnyGuns{}}});
  play_until(club, 3, Window::sitting);
  WindowId target = club.state().club.windows.at(1).id;
  for (int again = 0; again < 2; ++again) {
    petition(club, request::Rewind{target});
    REQUIRE((club.state().window() == Window::sitting));
    CHECK((rules::cash(club.state()) == before - (club.state().prices().spy * 2)));
    target = club.window();
  }
  club.send(organisers_chair, command::OpenPetition{request::Rewind{target}, "Again."});
  const std::string affairs = shown(*club.game, spectators_gallery, {"affairs"});
  CHECK(affairs.find("January 1875: 2 answers to spies about the Dervishes") != std::string::npos);
  CHECK(affairs.find("March 1875: the card") != std::string::npos);
  CHECK(affairs.find("January 1875: the card") == std::string::npos);
  check_can_be_loaded(club);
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
  CHECK(rules::thread_of(club.state(), premier, Channel::letter, to_him).exchanged == 2);
  unseat(club, general);
  club.send(premier, command::Say{Channel::letter, "Are you there?", to_him});
  club.commit(club.game->seat_member(general.text(), "Newcomer", club.now));
  CHECK(rules::thread_of(club.state(), general, Channel::letter, from_her).heard == 0);
  CHECK(rules::thread_of(club.state(), general, Channel::house, {}).heard == 1);
  CHECK(rules::thread_of(club.state(), premier, Channel::letter, to_him).heard == 1);
  CHECK(rules::thread_of(club.state(), premier, Channel::letter, to_him).exchanged == 0);
}

TEST_CASE(
    "the umpire's chair sees the game's secrets only for the one whom the club named, and while he does not play") {
  Hosted club{6};
  const auto sees = [&](SeatId seat) {
    return shown(*club.game, seat, {"sides"}) == shown(*club.game, rebel, {"sides"});
  };
  club.commit(club.game->seat_member("umpire", "Judge", club.now));
  CHECK_FALSE(sees(umpires_chair));
  CHECK(club.attempt(general, command::OpenPetition{request::NameUmpire{"general_india"}, "Why not?"}) == "not_yours");
  petition(club, request::NameUmpire{"Judge"});
  CHECK(sees(umpires_chair));
  CHECK_FALSE(sees(spectators_gallery));
  CHECK_FALSE(sees(organisers_chair));
  CHECK(club.attempt(umpires_chair, command::SetPaused{true}) == "not_yours");
  SUBCASE("he may be the organiser") {
    club.commit(games::name_organiser(*club.game, "umpire", club.now));
    club.send(umpires_chair, command::SetPaused{true});
    CHECK(club.attempt(umpires_chair, command::Done{club.window()}) == "not_yours");
    CHECK(sees(umpires_chair));
  }
  SUBCASE("another in his chair") {
    club.commit(club.game->seat_member("umpire", "Impostor", club.now));
    CHECK_FALSE(sees(umpires_chair));
  }
  SUBCASE("he takes a seat") {
    club.commit(club.game->seat_member(general.text(), "Judge", club.now));
    CHECK_FALSE(sees(umpires_chair));
  }
}

TEST_CASE("the end opens neither private talk nor standing orders") {
  Hosted club{7};
  petition(club, request::NameUmpire{"Judge"});
  club.commit(club.game->seat_member("umpire", "Judge", club.now));
  club.send(rebel, command::Say{Channel::side, "Swordfish.", Addressee{"dervish"}});
  club.send(rebel, command::SetStandingOrders{{standing::AttackWhen{sudan, 9876}}});
  play_out(club);
  std::string open = record::write(club.definition, club.events);
  for (const char* viewer : {"prime_minister", "umpire", "organiser", "spectator"}) {
    for (const auto& [name, section] : club.game->view(viewer)) open += section;
  }
  CHECK(open.find("Swordfish") == std::string::npos);
  CHECK(open.find("attack_when") == std::string::npos);
  CHECK(shown(*club.game, rebel, {"standing_orders"}).find("attack_when") != std::string::npos);
  CHECK_FALSE(games::announce(*club.game, "He has left.", club.now).entries.empty());
  CHECK_FALSE(games::unseat(*club.game, rebel.text(), "He has left.", club.now).game->alarm().has_value());
}

TEST_CASE("the past is told without what a rewind undid") {
  Hosted club{8};
  const auto recalled = [&](SeatId seat, const char* query) {
    return std::get<std::string>(club.recall(seat.text(), query));
  };
  const auto told = [&] {
    return recalled(premier, R"({"kind":"ledger"})") + recalled(premier, R"({"kind":"dossier","area":"sudan"})");
  };
  const char* const january = R"({"kind":"past_month","month":"1875-01"})";
  play_until(club, 1, Window::sitting);
  const WindowId sitting = club.window();
  const std::string at_first = told();
  club.send(premier, command::TableMotion{sitting, {measure::Resolution{"That it never happened."}}});
  play_until(club, 3, Window::sitting);
  CHECK(told() != at_first);
  CHECK(recalled(general, january).find("never happened") != std::string::npos);
  CHECK(recalled(general, january).find("The Dervishes gain") == std::string::npos);
  CHECK(recalled(rebel, january).find("The Dervishes gain") != std::string::npos);

  petition(club, request::Rewind{sitting});
  CHECK(told() == at_first);
  CHECK(recalled(general, january).find("never happened") == std::string::npos);
  CHECK(std::holds_alternative<protocol::Refused>(
      club.recall(general.text(), R"({"kind":"past_month","month":"1875-02"})")));
}

TEST_CASE("the end opens a past month's secrets, but not its private talk") {
  Hosted club{8};
  club.send(rebel, command::Say{Channel::side, "Swordfish.", Addressee{"dervish"}});
  play_out(club);
  const auto january = std::get<std::string>(club.recall("spectator", R"({"kind":"past_month","month":"1875-01"})"));
  CHECK(january.find("The Dervishes gain") != std::string::npos);
  CHECK(january.find(R"("sides":[{"area":"sudan")") != std::string::npos);
  CHECK(january.find("Swordfish") == std::string::npos);
}

TEST_CASE("those outside the House can look and ask in every window, and get no answer that needs a seat") {
  Hosted club{8};
  petition(club, request::NameUmpire{"Judge"});
  club.commit(club.game->seat_member("umpire", "Judge", club.now));
  club.send(rebel, command::NativeOrders{club.window(), sudan, {order::Deploy{BoxId{"sudan_8"}}}});
  play_until(club, 1, Window::contact);
  club.send(rebel, command::Attack{club.window(), sudan, {BoxId{"sudan_8"}}});
  std::set<Window> seen;
  for (WindowId last; last != club.window();) {
    last = club.window();
    seen.insert(club.state().window());
    for (const char* viewer : {"spectator", "umpire", "organiser"}) {
      const auto is_answered = [&](const char* query) {
        const auto answer = club.game->answer(viewer, query);
        if (const auto* refusal = std::get_if<protocol::Refused>(&answer))
          CHECK_MESSAGE(refusal->code != "bad_query", refusal->message);
        return std::holds_alternative<std::string>(answer);
      };
      CHECK(club.game->view(viewer).size() == club.game->view("prime_minister").size());
      CHECK_FALSE(club.game->standing(viewer, club.now).awaited);
      CHECK(is_answered(R"({"kind":"scenario"})"));
      CHECK(is_answered(R"({"kind":"unit_reach","units":[1]})"));
      CHECK(is_answered(R"({"kind":"sheet","month":"1875-01"})") == (club.state().month > Month{1875, 1}));
      CHECK(is_answered(R"({"kind":"briefing","battle":1,"party":"native"})") ==
            (find_id(club.state().battles, BattleId{1}) != nullptr));
      CHECK_FALSE(is_answered(R"({"kind":"preview","measures":[{"kind":"move_fleet","to":"nowhere"}]})"));
      CHECK_FALSE(is_answered(R"({"kind":"preview_order","area":"sudan","march":{"units":[1],"to":"sudan_8"}})"));
      CHECK_FALSE(is_answered(R"({"kind":"force_reach","area":"sudan","force":1})"));
      CHECK_FALSE(is_answered(R"({"kind":"table_offers","battle":1})"));
      CHECK_FALSE(is_answered(R"({"kind":"table_preview","battle":1,"entry":{"kind":"end_turn"},"dice":[]})"));
    }
    while (!club.state().outcome && club.window() == last) club.run_due();
  }
  for (const Window window : {Window::native_orders, Window::sitting, Window::contact, Window::battles, Window::ended})
    CHECK(seen.contains(window));
}

TEST_CASE("whatever the club does with its clock and its seats, the alarms come to rest and the campaign ends") {
  for (int seed = 0; seed < 12; ++seed) {
    CAPTURE(seed);
    Hosted club{seed};
    std::mt19937 random{static_cast<unsigned>(seed)};
    const auto below = [&](std::size_t limit) { return static_cast<int>(random() % limit); };
    for (int move = 0; move < 300 && !club.state().outcome; ++move) {
      const std::vector<SeatId> house = rules::the_house(club.state());
      const SeatId seat = house[below(house.size())];
      const SeatId other = house[below(house.size())];
      const Club& affairs = club.state().club;
      const std::vector<std::pair<SeatId, Command>> choices{
          {organisers_chair, command::SetPaused{below(4) == 0}},
          {organisers_chair, command::Extend{club.window(), hours(1 + below(9))}},
          {organisers_chair, command::CallTime{club.window()}},
          {organisers_chair, command::SetPacing{{.pace = Tempo::daily,
                                                 .time_zone = "America/New_York",
                                                 .quiet_days = {static_cast<Weekday>(below(7))}}}},
          {organisers_chair,
           command::OpenPetition{request::Rewind{affairs.windows[below(affairs.windows.size())].id}, "A slip."}},
          {seat, command::GiveVote{other}},
          {seat, command::GiveVote{}},
          {seat, command::GoAway{Instant{club.now.time + (below(200) * hour)},
                                 below(2) == 0 ? std::optional{other} : std::nullopt}},
          {seat, command::SetStandingOrders{{standing::AbstainElsewhere{}, standing::DoneUnlessCalled{}}}},
          {rebel, command::SetStandingOrders{{standing::AttackWhen{sudan, 100},
                                              standing::MarchAlong{sudan, ForceId{1}, {BoxId{"sudan_8"}}}}}},
          {premier, command::TableMotion{club.window(), {measure::MoveFleet{BoxId{"malta"}}}}},
          {seat, command::CastVote{affairs.last_motion, Vote::yea}},
          {seat, command::Done{club.window()}}};
      const auto& [sender, chosen] = choices[below(choices.size())];
      club.attempt(sender, chosen);
      if (const auto open = club.state().club.petition)
        club.attempt(seat, command::AnswerPetition{open->id, Vote::yea});
      club.wait(below(4) * hour);
      if (below(30) != 0) continue;
      club.now.outages.push_back({club.now.time, club.now.time + (9 * hour)});
      club.now.time += 9 * hour;
    }
    club.attempt(organisers_chair, command::SetPaused{false});
    club.wait(2400 * hour);
    CHECK(club.state().outcome.has_value());
    check_can_be_loaded(club);
    check_record(club);
  }
}

}  // namespace despatch::test
