#pragma once

#include "core/bots/seat_context.hpp"

namespace despatch::bots {

// A sensible bot's plan for a quick battle. Where the day is in doubt it tries each plan in a few battles of its own
// imagining. Their dice come from its own lot, so the enemy cannot count on its choice.
Plan chosen_plan(const SeatContext& context, const Engagement& engagement, Party party);

}  // namespace despatch::bots
