#pragma once

#include <string>

#include "core/model/refusal.hpp"
#include "core/rules/engine/turn.hpp"

// Putting public facts right. Nothing here reads a secret, so a refusal cannot tell one.
namespace despatch::rules {

Objection check_correction(const Campaign& campaign, const Correction& correction);
std::string wording(const Campaign& campaign, const Correction& correction);
// Whether it would bankrupt the Treasury this month, or lose the last of the Empire.
bool would_end_campaign(const Campaign& campaign, const Correction& correction);
void correct(Turn& turn, const Correction& correction, const std::string& reason);

}  // namespace despatch::rules
