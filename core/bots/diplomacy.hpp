#pragma once

#include "core/bots/order_book.hpp"

// What peace is worth, and the ways of buying it.
namespace despatch::bots {

// What a war there should cost the Treasury, from start to finish.
Pounds cost_of_war(const SeatContext& context, AreaId area);

// What that much added to next month's roll should save in wars.
Pounds saving_from(const SeatContext& context, AreaId area, int add);

// In a sentence.
std::string chance_of_a_rising(const SeatContext& context, AreaId area);

// Ransoms the envoy and pays a bribe, where they are worth it.
void buy_peace(const SeatContext& context, AreaId area, OrderBook& book);

// An idle fleet goes to the port where it would save most.
void show_the_flag(const SeatContext& context, OrderBook& book);

}  // namespace despatch::bots
