#pragma once

#include <optional>
#include <variant>

#include "core/model/fields.hpp"
#include "core/model/warfare.hpp"

// What a card may wait for, or an objective ask for. Each is a public fact.
namespace despatch::condition {

// In uprising or at war.
struct AtWar {
  AreaId area;
};
DESPATCH_FIELDS(AtWar, area)

struct AtPeace {
  AreaId area;
};
DESPATCH_FIELDS(AtPeace, area)

struct Independent {
  AreaId area;
};
DESPATCH_FIELDS(Independent, area)

struct InEmpire {
  AreaId area;
};
DESPATCH_FIELDS(InEmpire, area)

// They are inside its city or fort, or it lies in a land that the Empire may not enter.
struct NativesHold {
  BoxId box;
};
DESPATCH_FIELDS(NativesHold, box)

// Imperial troops stand there, and natives do not hold its walls.
struct EmpireHolds {
  BoxId box;
  std::optional<Figures> figures;
};
DESPATCH_FIELDS(EmpireHolds, box, figures)

// In the month last fought.
struct BattleWon {
  AreaId area;
  Party party = Party::imperial;
};
DESPATCH_FIELDS(BattleWon, area, party)

struct AfterCard {
  CardId card;
  std::optional<int> months;
};
DESPATCH_FIELDS(AfterCard, card, months)

}  // namespace despatch::condition

namespace despatch {

using Condition =
    std::variant<condition::AtWar, condition::AtPeace, condition::Independent, condition::InEmpire,
                 condition::NativesHold, condition::EmpireHolds, condition::BattleWon, condition::AfterCard>;

}  // namespace despatch
