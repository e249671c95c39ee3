#pragma once

#include "core/bots/player.hpp"

namespace despatch::bots {

// How a sensible bot votes, and why. It weighs the motion's merits, its temperament, its theatre and the sides that
// it is known to lead, and nothing that is secret.
Opinion opinion_of(const SeatContext& context, const Motion& motion);

}  // namespace despatch::bots
