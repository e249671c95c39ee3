#pragma once

#include "core/bots/order_book.hpp"

namespace despatch::bots {

// How long a war is reckoned to last, and troops raised for it to be paid.
inline constexpr int months_of_war = 6;

// Answers the card's call, reinforces areas in arms, keeps garrisons inside the norms and disbands the rest.
void deploy_troops(const SeatContext& context, OrderBook& book);

}  // namespace despatch::bots
