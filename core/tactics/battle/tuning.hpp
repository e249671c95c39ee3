#pragma once

// What players would decide by eye on a real table. Distances are in inches, and chances and shares in hundredths.
namespace despatch::tactics::quick {

inline constexpr int sectors_in_a_field = 3;
inline constexpr int companies_in_a_wing = 3;
inline constexpr int nightfall = 30;

// A d12 is added to each.
inline constexpr int sight_in_the_open = 36;
inline constexpr int sight_in_rough = 30;
inline constexpr int sight_of_an_ambush = 12;

inline constexpr int ambush_in_the_open = 25;
inline constexpr int ambush_in_rough = 65;
inline constexpr int warning_from_an_outpost = 10;
inline constexpr int warning_from_a_square = 10;
// Those whose ambush is found lie under fire for so long before they come on.
inline constexpr int turns_pinned = 1;

inline constexpr int long_range = 24;
inline constexpr int firefight_range = 12;
inline constexpr int turns_to_work_round = 2;
inline constexpr int turns_of_skirmishing = 4;
inline constexpr int turns_before_an_assault = 7;
inline constexpr int turns_before_a_sortie = 1;
// A d3 is added.
inline constexpr int turns_to_build = 2;
// When riflemen rush the builders.
inline constexpr int turns_lost_under_fire = 3;

inline constexpr int rifles_of_a_square = 85;
inline constexpr int rifles_of_builders = 50;
inline constexpr int rifles_to_a_flank = 75;
// Rapid fire stops while there is still this much for the last few yards.
inline constexpr int rounds_kept_back = 2;
inline constexpr int careful_burst = 8;

// The chance of turning a flank, for each time that a wing outnumbers its enemy.
inline constexpr int flank_by_design = 22;
inline constexpr int flank_by_overlap = 10;
inline constexpr int odds_that_overlap = 3;

// Beyond these odds a wing may have fresh men to put in the place of those who fall back.
inline constexpr int odds_with_reserves = 18;

}  // namespace despatch::tactics::quick
