#pragma once

#include <string>
#include <vector>

#include "core/rules/forces/commanders.hpp"
#include "protocol/stored/record/record.hpp"
#include "tests/protocol/hosted.hpp"

// For the club's tests that rule cases cannot hold, because they need a history or seats that change hands.
namespace despatch::test {

inline constexpr SeatId premier{"prime_minister"};
inline constexpr SeatId general{"general_egypt"};
inline constexpr SeatId rebel{"auxiliary_india_2"};
inline constexpr AreaId sudan{"sudan"};

inline void petition(Hosted& club, const Request& request) {
  club.send(club.state().club.organiser.value(), command::OpenPetition{request, "A slip."});
  for (const SeatId seat : rules::the_house(club.state())) {
    if (club.state().club.petition && !club.state().is_bot(seat))
      club.send(seat, command::AnswerPetition{club.state().club.petition->id, Vote::yea});
  }
  club.wait(0);
}

inline void play_until(Hosted& club, int month, Window window) {
  while (club.state().month != Month{1875, month} || club.state().window() != window) club.run_due();
}

inline void play_out(Hosted& club) {
  while (!club.state().outcome) club.run_due();
}

inline std::string shown(const games::Game& game, SeatId seat, const std::vector<std::string>& sections) {
  std::string text;
  const protocol::Sections all = game.view(seat.text());
  for (const std::string& section : sections) text += all.at(section);
  return text;
}

inline void check_can_be_loaded(const Hosted& club) {
  CHECK(games::open_campaign(club.definition)->after(club.events)->snapshot() == club.game->snapshot());
  CHECK(games::resume_campaign(club.definition, club.game->snapshot())->view("spectator") ==
        club.game->view("spectator"));
}

inline void check_record(const Hosted& club) {
  const record::Verdict verdict = record::verify(record::write(club.definition, club.events), {});
  for (const auto& fault : verdict.faults) FAIL_CHECK(fault.path, ": ", fault.problem);
  CHECK(verdict.results > 0);
}

}  // namespace despatch::test
