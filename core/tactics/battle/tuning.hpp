#pragma once

#include "core/tactics/battle/geometry.hpp"

// What players would decide by eye on a real table. Chances and shares are in hundredths.
namespace despatch::field {

inline constexpr int field_width = inches(90);
inline constexpr int field_depth = inches(80);
inline constexpr int river_width = inches(8);
inline constexpr int nightfall = 30;

// Between the centres of two bodies that touch. A range is whatever lies beyond it.
inline constexpr int touching = inches(3);
inline constexpr int body_spacing = inches(5);
inline constexpr int usual_bodies = 6;
// However an army is grouped, it fires in so many parts. Each has its own target, and throws so many dice to hit.
inline constexpr int parts_of_a_fusillade = 6;
inline constexpr int dice_for_a_part = 2;
inline constexpr int most_dice_for_guns = 3;

// Only so large a body has an officer to throw again for its odd figure.
inline constexpr Figures body_with_an_officer{8};

// The range at which the armies deploy. A d12 of inches is added.
inline constexpr int gap_in_the_open = inches(34);
inline constexpr int gap_in_rough = inches(30);

inline constexpr int sight_by_day = inches(54);
inline constexpr int sight_by_night = inches(6);
inline constexpr int sight_into_scrub = inches(6);

// The chance that an army steals close, and what lessens it.
inline constexpr int ambush_in_the_open = 25;
inline constexpr int ambush_in_rough = 65;
inline constexpr int ambush_of_walls = 15;
inline constexpr int night_march = 85;
inline constexpr int warning_from_an_outpost = 10;
inline constexpr int warning_from_a_square = 10;
inline constexpr int warning_from_pickets = 55;
// The chance that a charge out of an ambush takes its enemy in flank.
inline constexpr int flank_by_ambush = 30;
inline constexpr int found_out_at = inches(24);
inline constexpr int longest_night = 10;

inline constexpr int firefight_range = inches(12);
// Beyond a spearman's rush.
inline constexpr int stand_off_range = inches(17);
inline constexpr int turns_to_work_round = 9;
// The chance each turn that a body of an enveloping army sees that it is time to go in.
inline constexpr int sees_the_signal = 55;
// A garrison that means to sally does so at the latest when it has lost this share.
inline constexpr int losses_before_a_sortie = 12;
inline constexpr int turns_of_skirmishing = 4;
inline constexpr int turns_before_an_assault = 7;
// An attacker waits so long for an enemy who has stopped coming on.
inline constexpr int turns_of_patience = 2;
// A d3 is added.
inline constexpr int turns_to_build = 2;
inline constexpr int longest_lull = 6;

// Degrees to either side of a body's facing.
inline constexpr int arc_of_a_line = 60;
inline constexpr int arc_of_a_crowd = 90;
inline constexpr int arc_of_a_front = 60;
inline constexpr int arc_of_a_breastwork = 45;
inline constexpr int wheel_of_a_line = 45;

// How much of the enemy's line a charge can close with, as a share of its own breadth.
inline constexpr int spread_of_a_charge = 130;

// The share of a body's rifles that can fire.
inline constexpr int rifles_of_a_square = 70;
inline constexpr int rifles_of_a_column = 30;
inline constexpr int rifles_of_builders = 50;
inline constexpr int rifles_off_guard = 50;
// An enemy seems so much further off for each part that is firing at him already.
inline constexpr int spread_of_fire = inches(6);
// Rapid fire stops while there is still this much for the last few yards.
inline constexpr int rounds_kept_back = 2;
inline constexpr int issues_on_the_animals = 2;
inline constexpr int careful_burst = 8;

// Hundredths of a point off the test that a body must pass to charge home from the front.

inline constexpr int dread_of_a_square = 80;
inline constexpr int dread_of_walls = 65;
// Natives who charge need numbers. For each hundredth by which their army's worth falls short of this share of the
// enemy's, they lose so many hundredths of a point.
inline constexpr int worth_for_confidence = 100;
inline constexpr int doubt_for_a_shortfall = 6;
inline constexpr int most_doubt = 350;

// A defender who gives ground in this round of a melee, or later, lets the enemy over his wall.
inline constexpr int round_to_lose_a_wall = 2;

// Beyond these odds a body may have fresh men to put in the place of those who fall back.
inline constexpr int odds_with_reserves = 18;
// Of a body that breaks. The rest rally after the battle.
inline constexpr int share_that_scatters = 20;

// What a skilled commander may try out before he gives his orders, in turns of one body.
inline constexpr int effort_of_a_staff = 6000;
// He weighs a result against each hundredth of either army that is lost, and needs some reason to change his mind.
inline constexpr int merit_of_a_victory = 30;
inline constexpr int merit_of_steadiness = 180;
// His habits in forming up: figures and degrees.
inline constexpr int smallest_body_worth_forming = 4;
inline constexpr int round_the_flank = 60;

}  // namespace despatch::field
