#pragma once

#include <set>
#include <vector>

#include "core/bots/seat_context.hpp"

// How a sensible bot leads natives.
namespace despatch::bots {

// Takes or holds the capital, falls on what it can beat, and hides the rest from what it cannot.
std::vector<NativeOrder> rebel_orders(const SeatContext& context, const view::NativeSide& side);

// The boxes in contact where the odds are good enough.
std::set<BoxId> promising_attacks(const SeatContext& context, const view::NativeSide& side);

}  // namespace despatch::bots
