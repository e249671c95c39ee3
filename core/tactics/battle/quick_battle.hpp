#pragma once

#include <cstdint>
#include <vector>

#include "core/tactics/battle/engine.hpp"

namespace despatch::tactics {

enum class Telling : std::uint8_t { result_only, with_story };

// A battle in which both sides are left to their plans. All its dice follow from `seed`, and the telling changes none
// of them. With its story comes its replay.
Verdict quick_battle(const Tactics& tables, const Match& match, const Plans& plans, std::uint64_t seed,
                     Telling telling);

// The plans that suit a side, for one who sends none. There is always at least one.
std::vector<Plan> good_plans(const Tactics& tables, const Match& match, Party party);

// How each of a side's plans fares against an enemy who leans to his better ones. It fights some hundreds of battles.
std::vector<field::PlanOdds> odds_of_plans(const Tactics& tables, const Match& match, Party party);

}  // namespace despatch::tactics
