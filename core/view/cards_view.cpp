#include "core/view/cards_view.hpp"

#include "core/rules/politics/cards.hpp"
#include "core/rules/politics/conditions.hpp"
#include "core/rules/scoring/objectives.hpp"

namespace despatch::view {

std::vector<std::string> effects_in_words(const World& world, std::optional<CardId> card) {
  std::vector<std::string> lines;
  if (!card) return lines;
  for (const Effect& effect : world.card(*card).effects) lines.push_back(rules::wording(world, effect));
  return lines;
}

Cards cards_of(const Campaign& campaign) {
  const World& world = campaign.world();
  Cards cards{.chosen = campaign.cards.chosen};
  for (const auto& [card, month, source] : campaign.cards.fallen) {
    if (month == campaign.month) cards.fallen.push_back({card, source, effects_in_words(world, card)});
  }
  for (const RunningObjective& running : campaign.cards.objectives) {
    const effect::Objective terms = rules::terms_of(world, running);
    cards.objectives.push_back({running.card, running.area, terms.party, terms.goal, running.due, terms.at_deadline,
                                terms.points, terms.otherwise.value_or(0), rules::wording(world, terms.goal)});
  }
  return cards;
}

}  // namespace despatch::view
