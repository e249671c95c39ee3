#pragma once

#include <optional>

#include "core/rules/scoring/awards.hpp"

// What each source of points would pay as things stand. One that the scenario lacks pays nothing.
namespace despatch::rules {

// The area must be in arms.
Award for_winning_war(const Campaign& campaign, AreaId area, Party party);
// The first month at whose end its outbreak can be won.
Month earliest_peace(const Campaign& campaign, AreaId area);

// Call it before the losses are taken off.
void score_battle(Turn& turn, const Engagement& engagement, Party victor);

Award for_winning_capital(const Campaign& campaign, AreaId area, Party party);
Award for_holding_capital(const Campaign& campaign, AreaId area, Party party);
// When the side that last occupied the capital will have held it long enough.
std::optional<Month> capital_held_by(const Campaign& campaign, AreaId area);

// The month at whose end the campaign next completes a round of so many months.
Month end_of_round(const Campaign& campaign, int months);
// For the present round.
Award for_quiet(const Campaign& campaign, const Theatre& theatre);
Award for_solvency(const Campaign& campaign);

// At a month's end, before the success dice.
void score_month(Turn& turn);

}  // namespace despatch::rules
