#pragma once

#include <vector>

#include "core/model/dice.hpp"
#include "core/model/events.hpp"
#include "core/model/refusal.hpp"

// A campaign's first events (§16). `blank` holds nothing but its world.
namespace despatch::rules {

Objection check_settings(const Settings& settings);

// Seats `seat_1` onwards, one for each member, before their election.
std::vector<Event> found(const Campaign& blank, const Dice& dice);

// Seats named for the posts that they hold, in the first month of the scenario's practice war.
std::vector<Event> found_practice(const Campaign& blank, const Dice& dice);

}  // namespace despatch::rules
