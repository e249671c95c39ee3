#pragma once

#include "core/model/refusal.hpp"
#include "core/rules/engine/turn.hpp"

// Changing the Prime Minister (§3.2), and ending the campaign early.
namespace despatch::rules {

Objection check(const Campaign& campaign, const measure::NoConfidence& censure);
void carry_out(Turn& turn, const measure::NoConfidence& censure);

Objection check(const Campaign& campaign, const measure::Resign& resignation);
void carry_out(Turn& turn, const measure::Resign& resignation);

bool has_voted_to_end(const Campaign& campaign);

// Members who have exchanged posts exchange native sides too, once none of those is in arms.
void exchange_sides(Turn& turn);

}  // namespace despatch::rules
