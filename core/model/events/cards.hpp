#pragma once

#include <optional>

#include "core/model/campaign.hpp"

// Cards played by hand, what cards give and ask, and the ground that has paid points.
namespace despatch::event {

// With no card the umpire takes his choice back.
struct CardChosen {
  std::optional<CardId> card;
};
DESPATCH_FIELDS(CardChosen, card)

struct MenGiven {
  AreaId area;
  Strength men;
};
DESPATCH_FIELDS(MenGiven, area, men)

struct ObjectiveSet {
  RunningObjective objective;
};
DESPATCH_FIELDS(ObjectiveSet, objective)

struct ObjectiveSettled {
  CardId card;
  AreaId area;
  bool met = false;
};
DESPATCH_FIELDS(ObjectiveSettled, card, area, met)

struct PrizeClaimed {
  Prize prize;
};
DESPATCH_FIELDS(PrizeClaimed, prize)

}  // namespace despatch::event
