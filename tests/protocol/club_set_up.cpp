// A campaign that is brought in from a position, with its history: the umpire, rewinds and the record.

#include "tests/protocol/club_helpers.hpp"

namespace despatch::test {
namespace {

class BroughtIn : public Hosted {
 public:
  static constexpr AreaId afghanistan{"afghanistan"};

  // A bot leads the Afghans.
  BroughtIn() : Hosted(1, 3, {}, rules::found_for_set_up) {
    for (const std::string& seat : game->seats()) commit(game->seat_member(seat, seat, now));
  }

  void announce() {
    const Opening position{
        .month = Month{1875, 3},
        .treasury = Pounds{400'000},
        .drawn = {CardId{"card_1"}, CardId{"card_21"}},
        .areas = {{afghanistan, {.level = war_level, .began = Month{1875, 1}, .independence = 2, .domination = 1}}},
        .members = {{.post = PostId{"prime_minister"}, .commission = 1840}}};
    send(organisers_chair, command::SaveSetUp{window(), position});
    send(organisers_chair, command::AnnouncePosition{window(), position});
  }
};

}  // namespace

TEST_CASE("a set-up has no deadline, and the campaign that it opens can be rewound, loaded and verified") {
  BroughtIn club;
  club.wait(30 * 24 * hour);
  REQUIRE((club.state().window() == Window::set_up));
  club.announce();
  play_until(club, 3, Window::sitting);
  CHECK_FALSE(club.state().outbreak(BroughtIn::afghanistan).army.forces.empty());
  const std::string at_first = shown(*club.game, spectators_gallery, {"empire", "politics", "accounts"});
  const WindowId first_sitting = club.window();
  play_until(club, 4, Window::sitting);
  CHECK(club.attempt(organisers_chair, command::OpenPetition{request::Rewind{WindowId{1}}, "A slip."}) == "unknown_id");
  petition(club, request::Rewind{first_sitting});
  CHECK(shown(*club.game, spectators_gallery, {"empire", "politics", "accounts"}) == at_first);
  CHECK(std::holds_alternative<protocol::Refused>(club.recall("seat_1", R"({"kind":"past_month","month":"1875-02"})")));
  play_out(club);
  CHECK(club.state().month == Month{1875, 6});
  check_can_be_loaded(club);
  check_record(club);
  CHECK(record::write(club.definition, club.events).find("set_up_saved") == std::string::npos);
}

TEST_CASE("a bot leaves its side's forces to the umpire, if the club has one") {
  BroughtIn club;
  petition(club, request::NameUmpire{"Ursula"});
  club.commit(club.game->seat_member("umpire", "Ursula", club.now));
  club.announce();
  REQUIRE((club.state().window() == Window::muster));
  const command::EnterForces entry{
      club.window(), BroughtIn::afghanistan, {{BoxId{"afghanistan_5"}, {{ArmId{"infantry"}, Figures{123}}}}}};
  CHECK(club.attempt(organisers_chair, entry) == "not_yours");
  CHECK(club.attempt(spectators_gallery, entry) == "not_yours");
  club.send(umpires_chair, entry);
  CHECK_FALSE(is_before_play(club.state().window()));
  CHECK(std::ranges::any_of(club.events, [](const std::string& event) {
    return event.find("forces_entered") != std::string::npos && event.find(":123") != std::string::npos;
  }));
  check_can_be_loaded(club);
}

}  // namespace despatch::test
