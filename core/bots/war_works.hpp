#pragma once

#include "core/bots/order_book.hpp"

// What a war needs besides troops. The area must be in arms.
namespace despatch::bots {

// For a bot in command who has the troops to act on what they find.
void hire_spies(const SeatContext& context, AreaId area, OrderBook& book);

// At most one of a fort for a capital in danger, a gunboat for its river, and a stretch of railway towards it.
void build_for_war(const SeatContext& context, AreaId area, OrderBook& book);

}  // namespace despatch::bots
