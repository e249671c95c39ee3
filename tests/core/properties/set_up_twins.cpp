// Twins that differ only in the organiser's drafts and in the forces that a side entered.

#include <doctest/doctest.h>

#include "core/rules/engine/windows.hpp"
#include "core/rules/forces/commanders.hpp"
#include "tests/core/properties/onlooker.hpp"
#include "tests/core/properties/trials.hpp"

namespace despatch::test {
namespace {

class SetUpTwin {
 public:
  static constexpr SeatId organiser{"seat_1"};
  static constexpr SeatId leader{"seat_3"};

  SetUpTwin(SeatId viewer, const Dice& dice)
      : twin_(blank_campaign(printed_scenario(), {.members = 4}), dice, viewer, Leak::none) {
    twin_.apply(rules::found_for_set_up(twin_.campaign, dice));
    for (const SeatId seat : rules::all_seats(twin_.campaign))
      twin_.apply({event::Seated{seat, std::string{seat.text()}}});
    twin_.apply({event::OrganiserNamed{organiser}});
  }

  void draft(Pounds treasury) { REQUIRE(twin_.send(organiser, command::SaveSetUp{window(), {.treasury = treasury}})); }

  // All that the viewer has been sent by the first sitting, after each of these entries has been made in turn.
  std::vector<std::string> frames_after(const std::vector<std::vector<OpeningForce>>& entries) && {
    const AreaId afghanistan{"afghanistan"};
    const AreaId sudan{"sudan"};
    const OpeningArea war{.level = war_level, .began = Month{1875, 9}, .independence = 12, .domination = 7};
    const Opening position{.month = Month{1876, 2},
                           .rolled = true,
                           .areas = {{afghanistan, war}, {sudan, war}},
                           .members = {{PostId{"prime_minister"}},
                                       {PostId{"general_afghanistan"}},
                                       {PostId{"general_china"}},
                                       {PostId{"general_south_africa"}}}};
    REQUIRE(twin_.send(organiser, command::AnnouncePosition{window(), position}));
    for (const auto& forces : entries) REQUIRE(twin_.send(leader, command::EnterForces{window(), afghanistan, forces}));
    twin_.pry();
    REQUIRE(twin_.send(SeatId{"seat_4"}, command::EnterForces{window(), sudan, {}}));
    twin_.pry();
    for (const SeatId seat : rules::waiting_on(twin_.campaign)) REQUIRE(twin_.send(seat, command::Done{window()}));
    REQUIRE((twin_.campaign.window() == Window::sitting));
    twin_.pry();
    return std::move(twin_.frames);
  }

 private:
  [[nodiscard]] WindowId window() const { return twin_.campaign.club.window; }

  Onlooker twin_;
};

}  // namespace

TEST_CASE("a draft shows only to the organiser, and the forces entered only to their own side") {
  const protocol::KeyedDice dice{seed_text(1)};
  const ArmId infantry{"infantry"};
  const std::vector<OpeningForce> host{{BoxId{"afghanistan_5"}, {{infantry, Figures{300}}}}};
  const std::vector<OpeningForce> bands{
      {BoxId{"afghanistan_1"}, {{infantry, Figures{40}}}, false, "Ghazis", "A mullah"},
      {BoxId{"afghanistan_8"}, {{infantry, Figures{60}}}}};
  for (const char* name : {"seat_1", "seat_2", "seat_3", "seat_4", "spectator", "umpire"}) {
    const SeatId viewer{name};
    INFO(std::string{name});
    const auto plain = SetUpTwin{viewer, dice}.frames_after({host});
    SetUpTwin drafted{viewer, dice};
    drafted.draft(Pounds{1234});
    CHECK((std::move(drafted).frames_after({host}) != plain) == (viewer == SetUpTwin::organiser));
    CHECK((SetUpTwin{viewer, dice}.frames_after({host, bands}) != plain) == (viewer == SetUpTwin::leader));
    CHECK((SetUpTwin{viewer, dice}.frames_after({{}}) != plain) == (viewer == SetUpTwin::leader));
  }
}

}  // namespace despatch::test
