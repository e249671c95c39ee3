#pragma once

#include <set>
#include <vector>

#include "core/bots/seat_context.hpp"

// How a sensible bot leads natives.
namespace despatch::bots {

// Masses every force in one box: the capital if it can be had, else beside a weak column, else in hiding.
std::vector<NativeOrder> massing_orders(const SeatContext& context, const view::NativeSide& side);

// The boxes in contact where the odds are good.
std::set<BoxId> promising_attacks(const SeatContext& context, const view::NativeSide& side);

}  // namespace despatch::bots
