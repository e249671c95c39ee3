#pragma once

#include <optional>
#include <string>

#include "core/bots/order_book.hpp"

namespace despatch::bots {

// Why the government deserves to fall, if it does. Only what is going wrong now counts, so that a successor is not
// blamed for the past.
std::optional<std::string> case_against_the_government(const SeatContext& context);

// Now and then, while there is a case, an ambitious bot offers himself in the Prime Minister's place.
void move_no_confidence(const SeatContext& context, OrderBook& book);

}  // namespace despatch::bots
