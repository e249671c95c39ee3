#pragma once

#include <optional>
#include <set>
#include <vector>

#include "core/rules/engine/turn.hpp"

// §6.
namespace despatch::rules {

bool is_outside_norms(const Campaign& campaign, AreaId area);
// Whether the House's resolution is backed by enough troops on the border (§6.5).
bool is_issue_forced(const Campaign& campaign, AreaId area);

// §6.2, for a roll that follows a month in which `remembered` happened.
std::vector<Modifier> modifiers(const Campaign& campaign, AreaId area, const std::set<Cause>& remembered,
                                const std::vector<CardId>& cards);

// A die with its modifiers, as a row of §6.1.
int kept_on_the_table(const Tables& tables, int total);

// Phase B for one area. An area at war is not rolled for.
void roll_politics(Turn& turn, AreaId area);
// The same for every area.
void roll_politics(Turn& turn);
// Opens a war without a roll, unless there is one already.
void declare_war(Turn& turn, AreaId area);

}  // namespace despatch::rules
