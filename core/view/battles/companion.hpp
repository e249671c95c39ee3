#pragma once

#include <string>
#include <variant>
#include <vector>

#include "core/model/refusal.hpp"
#include "core/model/scenario.hpp"
#include "core/view/battles/battle_papers.hpp"

// A tabletop as its players see it. All of it is open to both sides, as the figures are.
namespace despatch::view {

Companion companion_of(const Scenario& scenario, const Tabletop& table, BattleId battle, std::string title);

// How to lay out the table (§11.3).
std::vector<Fact> ground_facts(const Ground& ground);

// companion_offers.cpp
std::variant<Refusal, TableOffers> offers_at(const Scenario& scenario, const Tabletop& table,
                                             std::optional<PieceId> piece);
std::variant<Refusal, TablePreview> preview_at(const Scenario& scenario, const Tabletop& table,
                                               const CompanionEntry& entry, const std::vector<int>& dice);

}  // namespace despatch::view
