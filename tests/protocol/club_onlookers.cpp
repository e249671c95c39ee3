// What the umpire, the organiser and the spectators are shown, before the end and after it.

#include <set>

#include "tests/protocol/club_helpers.hpp"

namespace despatch::test {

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

}  // namespace despatch::test
