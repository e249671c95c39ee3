#pragma once

#include "core/model/refusal.hpp"
#include "core/rules/engine/turn.hpp"

// The perils of an envoy (§6.1, §8.3).
namespace despatch::rules {

// Effect A of the political table.
void attack_envoy(Turn& turn, AreaId area);

void befall(Turn& turn, const effect::EnvoyMurdered& murder);
void befall(Turn& turn, const effect::EnvoyExpelled& expulsion);
void befall(Turn& turn, const effect::EnvoyCaptured& capture);

Objection check(const Campaign& campaign, const measure::Ransom& ransom);
void enact(Turn& turn, const measure::Ransom& ransom);

// Phase F: successors land, and troops look for captives.
void restore_envoys(Turn& turn);

}  // namespace despatch::rules
