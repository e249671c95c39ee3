#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/model/fields.hpp"
#include "core/model/ids.hpp"
#include "core/model/month.hpp"

namespace despatch {

// How a card comes into play.
enum class CardSource : std::uint8_t { deck, date, condition, umpire };
DESPATCH_WORDS(CardSource, deck, date, condition, umpire)

struct FallenCard {
  CardId card;
  Month month;
  CardSource source = CardSource::deck;
};
DESPATCH_FIELDS(FallenCard, card, month, source)

// Its terms are those of the card's objective for the area.
struct RunningObjective {
  CardId card;
  AreaId area;
  Month due;  // The last month in which it may be met.
};
DESPATCH_FIELDS(RunningObjective, card, area, due)

struct CardsInPlay {
  std::vector<FallenCard> fallen;  // The last fall of each card, the latest last.
  std::optional<CardId> chosen;    // By the umpire, to fall as next month opens.
  std::vector<RunningObjective> objectives;
};
DESPATCH_FIELDS(CardsInPlay, fallen, chosen, objectives)

}  // namespace despatch
