#include <array>
#include <random>
#include <span>

#include "core/rules/forces/commanders.hpp"
#include "core/view/viewing.hpp"
#include "tests/protocol/hosted.hpp"

namespace despatch::test {
namespace {

// Returns whether the step had a patch, having checked it against views that are built afresh.
bool check_patch(const games::Game& before, const games::Step& step) {
  if (!step.patch) return false;
  std::vector<std::string> seats = before.seats();
  seats.insert(seats.end(), {"organiser", "spectator", "umpire"});
  for (const std::string& seat : seats) {
    if (has(step.patch->redrawn, seat)) continue;
    protocol::Sections patched = before.view(seat);
    for (const auto& [name, json] : step.patch->common) patched.at(name) = json;
    for (const auto& [name, json] : step.game->view(seat)) REQUIRE_MESSAGE(patched.at(name) == json, seat, ": ", name);
  }
  return true;
}

// Mostly votes, and sometimes brings on another motion. False if the seat can do neither.
bool do_business(Hosted& club, SeatId seat, std::mt19937& random) {
  const auto any = [&](const auto& items) { return items.at(random() % items.size()); };
  std::vector<Command> votes;
  std::vector<Command> others;
  for (const view::Action& action :
       view::view_of(club.state(), seat, protocol::KeyedDice{club.definition.seed}).actions) {
    if (const auto* vote = get_if<command::CastVote>(&action.suggestion)) {
      votes.emplace_back(command::CastVote{vote->motion, any(std::array{Vote::yea, Vote::nay, Vote::abstain})});
    } else if (holds<command::TableMotion, command::ProposeMotion, command::SecondMotion, command::CallMotion>(
                   std::span{&action.suggestion, 1})) {
      others.push_back(action.suggestion);
    }
  }
  if (votes.empty() && others.empty()) return false;
  club.attempt(seat, any(others.empty() || (!votes.empty() && random() % 5 != 0) ? votes : others));
  return true;
}

TEST_CASE("a patch gives every seat the view that building it afresh would") {
  int first_votes = 0;
  int changed_votes = 0;
  for (int seed = 1; seed <= 3; ++seed) {
    CAPTURE(seed);
    std::mt19937 random(seed);
    Hosted club{seed};
    const std::vector<SeatId> house = rules::the_house(club.state());
    auto before = club.game;
    club.watcher = [&](const games::Step& step) {
      if (!step.events.empty() && check_patch(*before, step))
        ++(step.patch->redrawn.empty() ? changed_votes : first_votes);
      before = step.game;
    };
    if (seed == 2) club.send(house.at(3), command::GiveVote{house.at(4)});
    for (int turn = 0; turn < 150 && !club.state().outcome; ++turn) {
      if (turn % 30 == 29 || !do_business(club, house.at(random() % house.size()), random)) club.run_due();
    }
  }
  CHECK(first_votes >= 30);
  CHECK(changed_votes >= 10);
}

TEST_CASE("campaigns share a world only if their scenario and settings are the same") {
  const Hosted one{1};
  CHECK(Hosted{2}.state().shared_world == one.state().shared_world);
  CHECK(Hosted{1, 5}.state().settings().members == 5);
}

}  // namespace
}  // namespace despatch::test
