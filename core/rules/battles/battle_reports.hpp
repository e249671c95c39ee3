#pragma once

#include <optional>

#include "core/model/campaign.hpp"
#include "core/model/refusal.hpp"

// Reading a battle's result, and whether it is possible.
namespace despatch::rules {

Figures figures_engaged(const Engagement& engagement, Party party);
Casualties casualties_of(const BattleResult& result, Party party);

// What is deducted (§11.5): with a surrender, every figure that the loser had.
Figures lost_for_good(const BattleResult& result, const Combatant& unit);
Strength natives_lost_for_good(const Engagement& engagement, const BattleResult& result);
Figures lost_for_good(const Engagement& engagement, const BattleResult& result, Party party);

// The guns that the loser has to lose. A side's own pieces are not counted once the battle is over.
int guns_at_stake(const Engagement& engagement, Victor victor);

// The result with all that a surrender brings: the loser's guns are given up, and those still standing are prisoners.
BattleResult with_surrender(const Engagement& engagement, BattleResult result);

// The report that a finished game in the companion fills in.
std::optional<BattleResult> result_at_table(const Campaign& campaign, const Battle& battle);

// Whether two results say the same, however they list it.
bool is_same(const Engagement& engagement, const BattleResult& one, const BattleResult& another);
Objection check_result(const Campaign& campaign, const Engagement& engagement, const BattleResult& result);

}  // namespace despatch::rules
