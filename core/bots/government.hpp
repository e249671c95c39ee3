#pragma once

#include "core/bots/desk.hpp"

// How a sensible bot acts in the House. It uses only public facts there, so its acts tell nothing of its natives.
namespace despatch::bots {

// The Prime Minister's one motion of the month, if anything needs doing.
Commands programme(const Desk& desk);

Vote considered_vote(const Desk& desk, const Motion& motion);

}  // namespace despatch::bots
