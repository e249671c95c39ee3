#include "core/rules/scoring/objectives.hpp"

#include <algorithm>

#include "core/rules/politics/cards.hpp"
#include "core/rules/politics/conditions.hpp"
#include "core/text/words.hpp"

namespace despatch::rules {
namespace {

void settle_objective(Turn& turn, const RunningObjective& objective, bool met) {
  turn.emit(event::ObjectiveSettled{objective.card, objective.area, met});
  pay(turn, for_objective(*turn, objective, met));
}

}  // namespace

void befall(Turn& turn, const effect::Objective& objective) {
  turn.emit(event::ObjectiveSet{{card_in_play(*turn), objective.area, turn->month + (objective.months - 1)}});
}

effect::Objective terms_of(const World& world, const RunningObjective& objective) {
  const auto all = effects_of<effect::Objective>(world, objective.card);
  return all.at(std::ranges::find(all, objective.area, &effect::Objective::area) - all.begin());
}

Award for_objective(const Campaign& campaign, const RunningObjective& objective, bool met) {
  const effect::Objective terms = terms_of(campaign.world(), objective);
  const std::string& title = campaign.world().card(objective.card).title;
  if (met) return award_to(campaign, terms.area, terms.party, terms.points, fmt::format("“{}”", title));
  return award_to(campaign, terms.area, other(terms.party), terms.otherwise.value_or(0),
                  fmt::format("thwarting “{}”", title));
}

void settle_objectives_met(Turn& turn) {
  for (const auto running = turn->cards.objectives; const RunningObjective& objective : running) {
    const effect::Objective terms = terms_of(turn->world(), objective);
    if ((!terms.at_deadline || objective.due == turn->month) && are_met(*turn, terms.goal, MonthsEdge::end))
      settle_objective(turn, objective, true);
  }
}

void settle_objectives_missed(Turn& turn) {
  for (const auto running = turn->cards.objectives; const RunningObjective& objective : running) {
    if (objective.due <= turn->month) settle_objective(turn, objective, false);
  }
}

}  // namespace despatch::rules
