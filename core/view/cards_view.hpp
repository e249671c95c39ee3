#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/model/campaign.hpp"

namespace despatch::view {

struct CardInView {
  CardId card;
  CardSource source = CardSource::deck;
  std::vector<std::string> effects;  // In words.
};
DESPATCH_FIELDS(CardInView, card, source, effects)

struct ObjectiveInView {
  CardId card;
  AreaId area;
  Party party = Party::imperial;
  std::vector<Condition> goal;
  Month due;
  bool at_deadline = false;
  int points = 0;
  int otherwise = 0;    // For the other side, if it fails.
  std::string wording;  // Of the goal, as a clause.
};
DESPATCH_FIELDS(ObjectiveInView, card, area, party, goal, due, at_deadline, points, otherwise, wording)

struct Cards {
  std::vector<CardInView> fallen;  // This month's.
  std::optional<CardId> chosen;    // By the umpire, for next month.
  std::vector<ObjectiveInView> objectives;
};
DESPATCH_FIELDS(Cards, fallen, chosen, objectives)

Cards cards_of(const Campaign& campaign);
std::vector<std::string> effects_in_words(const World& world, std::optional<CardId> card);

}  // namespace despatch::view
