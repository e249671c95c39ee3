#include "core/bots/player.hpp"

namespace despatch::bots {

const Player& sensible_player() { return random_player(); }

}  // namespace despatch::bots
