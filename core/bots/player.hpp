#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "core/bots/seat_context.hpp"

namespace despatch::bots {

struct Opinion {
  Vote vote = Vote::abstain;
  std::optional<std::string> reason;
  bool keen = false;  // He would second it.
};

// A way of playing. It keeps no state, so a restart changes nothing. When to act is decided in moves.cpp.
struct Player {
  Ballot (*ballot)(const SeatContext&);
  // Motions to move now. It must come to none, since the bot is asked again after each.
  Commands (*business)(const SeatContext&);
  Opinion (*vote)(const SeatContext&, const Motion&);
  // What to do about another bot's proposal from the floor.
  Commands (*consider)(const SeatContext&, const Motion&);
  // Orders and the like, given just before saying done. After a question for a spy the bot is asked again.
  Commands (*last_orders)(const SeatContext&);
  std::vector<NativeOrder> (*native_orders)(const SeatContext&, const view::NativeSide&);
  std::set<BoxId> (*attacks)(const SeatContext&, const view::NativeSide&);
  // For a battle that waits on `party`, or without one for a dispute between others.
  std::optional<Command> (*fight)(const SeatContext&, const view::Fight&, std::optional<Party> party);
};

const Player& random_player();
const Player& sensible_player();

}  // namespace despatch::bots
