#pragma once

#include <vector>

#include "core/model/dice.hpp"
#include "core/model/events.hpp"
#include "core/model/refusal.hpp"

// A campaign's first events (§16). `blank` holds nothing but its world.
namespace despatch::rules {

Objection check_settings(const Settings& settings);
// That the campaign would not be over before the scenario's opening.
Objection check_length(const Scenario& scenario, const Settings& settings);

// Seats `seat_1` onwards, one for each member, in the scenario's opening or else before their election.
std::vector<Event> found(const Campaign& blank, const Dice& dice);
// The same seats at a bare table, on which the organiser will set up a position.
std::vector<Event> found_for_set_up(const Campaign& blank, const Dice& dice);

// Seats named for the posts that they hold, in an opening with the scenario's practice war.
std::vector<Event> found_practice(const Campaign& blank, const Dice& dice);

}  // namespace despatch::rules
