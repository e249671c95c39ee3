#pragma once

#include <cstdint>

#include "core/bots/seat_context.hpp"

// What odds a commander asks for. They follow from the scenario's points, the success tracks and his temperament.
namespace despatch::bots {

enum class Stake : std::uint8_t { field, capital };

// Whether a victory scores points of its own, besides its success dice.
bool battles_pay(const World& world);

// The least chance at which the bot in command of that party attacks.
double least_chance(const SeatContext& context, AreaId area, Party party, Stake stake);

// The chance beyond which more men are better used elsewhere.
double ample_chance(const World& world);

// The chance of beating off an assault with which the holder of a capital is content.
double safe_chance(const World& world);

}  // namespace despatch::bots
