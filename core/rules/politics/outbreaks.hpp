#pragma once

#include <optional>
#include <vector>

#include "core/rules/engine/turn.hpp"

// How an uprising or war begins, is scored and ends (§14).
namespace despatch::rules {

void begin_outbreak(Turn& turn, AreaId area);
// With no victor the uprising disperses.
void end_outbreak(Turn& turn, AreaId area, std::optional<Party> victor);

// Who is inside its capital now.
std::optional<Party> capital_holder(const Campaign& campaign, AreaId area);
// Notes who occupies each capital and whether each area has been entered. Call it after anything moves.
void watch_ground(Turn& turn);

// The rows of a side's success chart that apply this month.
std::vector<Success> successes(const Campaign& campaign, AreaId area, Party party);
// Phase K for one area.
void roll_success(Turn& turn, AreaId area);

const SuccessChart& chart_of(const Tables& tables, Party party);
// Those of the highest band that the figures reach.
int dice_for(const std::vector<Band>& bands, Figures figures);

}  // namespace despatch::rules
