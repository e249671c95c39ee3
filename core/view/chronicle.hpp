#pragma once

#include <map>
#include <optional>
#include <vector>

#include "core/model/events.hpp"

// The campaign's course, as numbers for charts.
namespace despatch::view {

// At a month's end, or so far.
struct MonthScores {
  Month month;
  std::map<SeatId, int> points;
};
DESPATCH_FIELDS(MonthScores, month, points)

// After the month's success dice.
struct WarMonth {
  Month month;
  AreaId area;
  Month began;
  int independence = 0;
  int domination = 0;
  Figures imperial;  // In the area.
};
DESPATCH_FIELDS(WarMonth, month, area, began, independence, domination, imperial)

// With no victor the uprising dispersed.
struct WarEnd {
  Month month;
  AreaId area;
  Month began;
  std::optional<Party> victor;
};
DESPATCH_FIELDS(WarEnd, month, area, began, victor)

struct BattleFought {
  Month month;
  BattleId battle;
  AreaId area;
  BoxId box;
  Party attacker = Party::imperial;
  Victor victor = Victor::draw;
  Figures imperial;
  Figures natives;
  bool replay = false;  // The `battle_replay` query can show it.
};
DESPATCH_FIELDS(BattleFought, month, battle, area, box, attacker, victor, imperial, natives, replay)

// What both sides of a war kept from each other in one month.
struct WarSecrets {
  Month month;
  AreaId area;
  std::vector<Force> forces;  // At the month's end.
  std::set<BoxId> searches;
};
DESPATCH_FIELDS(WarSecrets, month, area, forces, searches)

struct Chronicle {
  std::vector<MonthScores> scores;
  std::vector<WarMonth> wars;
  std::vector<WarEnd> ends;
  std::vector<BattleFought> battles;
  std::vector<WarSecrets> secrets;  // Empty until the campaign has ended.
};
DESPATCH_FIELDS(Chronicle, scores, wars, ends, battles, secrets)

MonthScores scores_of(const Campaign& campaign);
// The lines that an event adds, but for the scores.
Chronicle chronicle_of(const Campaign& before, const Event& event);

}  // namespace despatch::view
