#pragma once

#include <vector>

#include "core/model/refusal.hpp"
#include "core/rules/engine/turn.hpp"

// Forts, outposts (§10.2) and railways (§10.4).
namespace despatch::rules {

inline constexpr int most_outposts_built = 100;

Objection check(const Campaign& campaign, const measure::BuildFort& fort);
Pounds price_of(const Campaign& campaign, const measure::BuildFort& fort);
void carry_out(Turn& turn, const measure::BuildFort& fort);

Objection check(const Campaign& campaign, const measure::BuildOutposts& outposts);
void carry_out(Turn& turn, const measure::BuildOutposts& outposts);

bool is_on_a_railway(const Campaign& campaign, BoxId box);
Objection check(const Campaign& campaign, const measure::BuildRailway& line);
Pounds price_of(const Campaign& campaign, const measure::BuildRailway& line);
void carry_out(Turn& turn, const measure::BuildRailway& line);

}  // namespace despatch::rules
