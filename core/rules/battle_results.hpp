#pragma once

#include <optional>
#include <string>

#include "core/model/refusal.hpp"
#include "core/rules/turn.hpp"

// What a battle's result may be, and what it does to the campaign (§11).
namespace despatch::rules {

std::optional<Party> winner(const BattleResult& result);
Figures figures_engaged(const Engagement& engagement, Party party);
Figures figures_lost(const BattleResult& result, Party party);
bool is_same(const BattleResult& a, const BattleResult& b);

Objection check_result(const Campaign& campaign, const Engagement& engagement, const BattleResult& result);
void decide_battle(Turn& turn, BattleId id, const BattleResult& result, std::string account);

// A side that has sent no plan fights steadily.
void fight_quickly(Turn& turn, BattleId id);

}  // namespace despatch::rules
