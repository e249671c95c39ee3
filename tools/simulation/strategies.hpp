#pragma once

#include <cstdint>
#include <optional>

#include "core/runtime/bot_turns.hpp"

// Ways of playing that a sound campaign should not reward. In all else each plays as a sensible bot does.
namespace despatch::simulation {

enum class Strategy : std::uint8_t {
  lose_to_oneself,
  strip_garrisons,
  bribe_everything,
  disband_everything,
  only_hide
};
DESPATCH_WORDS(Strategy, lose_to_oneself, strip_garrisons, bribe_everything, disband_everything, only_hide)

// Such a strategy is played in the House, so a post that only leads natives plays straight under it.
constexpr bool needs_a_vote(Strategy strategy) { return strategy != Strategy::only_hide; }

// As `runtime::play_on`, with the post's first holder on that strategy. Gives his seat, or nothing if no member has the
// post.
std::optional<SeatId> play_on_with(Strategy strategy, PostId post, Campaign& campaign, const Dice& dice,
                                   bots::Styles styles, int most_commands, const runtime::EventObserver& observer);

// A government that raises, bribes and builds without a thought for the year's end, and members who vote for it all.
bots::Styles spendthrift_government();

}  // namespace despatch::simulation
