// Random use of the clock, absences and petitions.

#include <random>

#include "tests/protocol/club_helpers.hpp"

namespace despatch::test {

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
