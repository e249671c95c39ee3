// What a rewind undoes, and what it keeps.

#include <set>

#include "core/rules/treasury/treasury.hpp"
#include "tests/protocol/club_helpers.hpp"

namespace despatch::test {
namespace {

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

std::string game_sections(const Hosted& club) {
  return shown(*club.game, rebel, {"empire", "politics", "accounts", "sides", "motions"});
}

}  // namespace

TEST_CASE("a rewind across months erases nothing, keeps only that month's dice, and can be made twice") {
  Hosted club{1};
  for (const char* seat : {"general_south_africa", "auxiliary_india_2"})
    club.commit(club.game->seat_bot(seat, club.now));
  play_until(club, 2, Window::sitting);
  const std::string at_first = game_sections(club);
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
    CHECK(game_sections(club) == at_first);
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

TEST_CASE("answers that stand after a rewind still count towards the month's cap") {
  Hosted club{1, {}, 2};
  play_until(club, 1, Window::sitting);
  const question::AnyGuns guns;
  carry(club, measure::Spy{sudan, {guns}});
  petition(club, request::Rewind{club.window()});
  CHECK(club.attempt(premier, command::TableMotion{club.window(), {measure::Spy{sudan, {guns, guns}}}}) ==
        "no_spies_left");
  carry(club, measure::Spy{sudan, {guns}});
  play_until(club, 2, Window::sitting);
  carry(club, measure::Spy{sudan, {guns, guns}});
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

}  // namespace despatch::test
