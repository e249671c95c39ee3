#pragma once

#include <vector>

#include "core/tactics/battle/engine.hpp"
#include "core/tactics/battle/fight.hpp"

// The steps of a battle, in the order in which they come.
namespace despatch::field {

// How an army stands under its plan, unless its commander places it himself.
std::vector<Placement> usual_deployment(const Fight& fight, Party party);
// The same in about so many bodies. Arms and walls part the troops.
std::vector<Placement> deployment_in(const Fight& fight, Party party, int bodies);
void deploy(Fight& fight, Party party, const std::vector<Placement>& placements);
void fill_pouches(const Fight& fight, Body& body);
// Takes a side's plan, deployment and orders.
void issue_orders(Fight& fight, Party party, const Orders& orders);
// Settles whether those who mean to steal up will manage it.
void begin_stealth(const Fight& fight);

// Settles what each of a side's bodies does this turn, from its order or the plan, and from what the side can see.
void give_the_word(Fight& fight, Party party);
// All but charges.
void manoeuvre(Fight& fight, Party party);
void steam(Fight& fight, Body& boats);
// In figures, of whom a rider counts as two (§10.3).
int room_aboard(const Fight& fight, Party party);
int room_needed_by(const Fight& fight, const Body& body);
void charge_home(Fight& fight, Party party);
void look_about(const Fight& fight);
// Of bodies that their enemies see, those that each side can tell are seen.
std::vector<Marker> plain_to_both(const Layout& layout, bool dark, const std::vector<Marker>& seen);
void shoot(Fight& fight);
void strike_boats(const Fight& fight, Body& boats, const Body& firer, int hits);
void test_under_fire(Fight& fight);
void fight_hand_to_hand(Fight& fight);
void test_after_melee(Fight& fight);
// The enemies in contact with a body that turns its back strike it unopposed.
void pursue(const Fight& fight, Body& body);
// Sets the state's `finish` if the battle is over.
void judge(const Fight& fight, const tactics::RoundOrders& orders);

// Plays a round whose orders have been issued.
void play_turns(Fight& fight, const tactics::RoundOrders& orders, tactics::Stride stride);

tactics::Factor nerve_of(const Fight& fight, const Body& body, bool beaten);
// Whether its losses have cost it another point since it was last asked.
bool has_lost_a_point(const Fight& fight, Body& body);
// A charge then gives way to the plan.
void lose_sight_of_target(Body& body);
std::vector<Task> tasks_open_to(const Fight& fight, const Body& body);
std::vector<Formation> formations_open_to(const Fight& fight, const Body& body);
Marker marker_of(const Fight& fight, const Body& body);
std::string name_of(const State& state, const Body& body);

// A state that agrees with a side's sight. The enemy has only the bodies that are seen.
State imagine(const Tactics& tables, const Sight& sight);

}  // namespace despatch::field
