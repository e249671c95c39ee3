#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "core/model/house.hpp"
#include "server/games/game.hpp"

// What a campaign's notices ask, and whether it is still wanted. Each takes a campaign, never a one-off battle.
namespace despatch::games {

struct Matters {
  std::vector<std::string> open;
  int waiting = 0;  // What the app's badge counts.
};
// Without a seat, those of the club's own channels.
Matters matters_of(const Game& game, const std::optional<std::string>& seat);

struct AwaitedPeople {
  std::vector<std::string> seats;
  std::string names;  // As they read in a sentence.
};
// What any spectator can see.
AwaitedPeople people_awaited(const Game& game);

// Casts the vote that a notice asked for. It changes no vote that he has cast since, and a repeat has no events.
std::variant<Step, Refused> vote_on_matter(const Game& game, std::string_view seat, std::string_view matter, Vote vote,
                                           const Now& now);

}  // namespace despatch::games
