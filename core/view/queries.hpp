#pragma once

#include <optional>
#include <set>
#include <string>
#include <variant>
#include <vector>

#include "core/model/campaign.hpp"
#include "core/model/refusal.hpp"
#include "core/view/battles/battle_papers.hpp"
#include "core/view/battles/field_papers.hpp"
#include "core/view/prospects.hpp"

namespace despatch::query {

// Answered by the campaign's scenario: map, tables, names and cards.
struct Scenario {};
DESPATCH_FIELDS(Scenario)

// What a motion would say, cost and march. Answered by a Preview, or refused as the motion would be.
struct Preview {
  std::vector<Measure> measures;
  std::optional<bool> consequences;  // Whether to work those out too, which takes far longer.
};
DESPATCH_FIELDS(Preview, measures, consequences)

// The same, with its consequences, for a motion that is before the House.
struct PreviewMotion {
  MotionId motion;
};
DESPATCH_FIELDS(PreviewMotion, motion)

// The same for an officer's own march.
struct PreviewOrder {
  AreaId area;
  measure::March march;
};
DESPATCH_FIELDS(PreviewOrder, area, march)

// Where all these units can go: by a motion, or inside `area` by an officer's order. Answered by a Reach.
struct UnitReach {
  static constexpr bool sparse = true;

  std::set<UnitId> units;
  std::optional<AreaId> area;
  bool overland = false;
};
DESPATCH_FIELDS(UnitReach, units, area, overland)

// The ports to which the fleet can sail. Answered by a Reach.
struct FleetReach {};
DESPATCH_FIELDS(FleetReach)

// What a native force can still do this month, after its sheet's orders. Answered by a Reach.
struct ForceReach {
  AreaId area;
  ForceId force;
};
DESPATCH_FIELDS(ForceReach, area, force)

// Answered by that month's ExpenseSheet.
struct Sheet {
  Month month;
};
DESPATCH_FIELDS(Sheet, month)

// Answered by a Briefing, in the club's style unless another is named.
struct Briefing {
  BattleId battle;
  Party party = Party::imperial;
  std::optional<RosterStyle> style;
};
DESPATCH_FIELDS(Briefing, battle, party, style)

// What can be entered for a piece, or else for the game as a whole. Answered by TableOffers.
struct TableOffers {
  BattleId battle;
  std::optional<PieceId> piece;
};
DESPATCH_FIELDS(TableOffers, battle, piece)

// An entry's working, as far as these dice take it. Answered by a TablePreview, or refused as the entry would be.
struct TablePreview {
  static constexpr bool sparse = true;

  BattleId battle;
  CompanionEntry entry;
  std::vector<int> dice;
};
DESPATCH_FIELDS(TablePreview, battle, entry, dice)

// Each of the rest is answered by the record of its own name.

// For each plan of the viewer's side.
struct BattleOdds {
  BattleId battle;
};
DESPATCH_FIELDS(BattleOdds, battle)

// Where orders that are not yet sent would take each body, or why they would be refused.
struct BattleRoute {
  BattleId battle;
  field::Orders orders;
};
DESPATCH_FIELDS(BattleRoute, battle, orders)

struct BattleReplay {
  BattleId battle;
};
DESPATCH_FIELDS(BattleReplay, battle)

struct Outlook {};
DESPATCH_FIELDS(Outlook)

struct Forecast {};
DESPATCH_FIELDS(Forecast)

struct PastMonth {
  Month month;
};
DESPATCH_FIELDS(PastMonth, month)

struct Gazette {
  Month month;
  std::optional<bool> as_published;  // Without what is only for the club, or for the asker.
};
DESPATCH_FIELDS(Gazette, month, as_published)

struct Dossier {
  AreaId area;
  std::optional<Month> from;  // The first month whose questions and sightings are wanted.
};
DESPATCH_FIELDS(Dossier, area, from)

struct Ledger {
  std::optional<Month> from;
  std::optional<Month> to;
};
DESPATCH_FIELDS(Ledger, from, to)

struct Chronicle {
  std::optional<bool> scores_only;  // The other lists are then empty.
};
DESPATCH_FIELDS(Chronicle, scores_only)

}  // namespace despatch::query

namespace despatch::view {

using Query =
    std::variant<query::Scenario, query::Preview, query::PreviewOrder, query::UnitReach, query::ForceReach,
                 query::Sheet, query::Briefing, query::TableOffers, query::TablePreview, query::PreviewMotion,
                 query::Outlook, query::Forecast, query::PastMonth, query::Dossier, query::Ledger, query::Chronicle,
                 query::FleetReach, query::BattleOdds, query::BattleRoute, query::BattleReplay, query::Gazette>;

// Whether its answer is a finished battle's replay or one of those in history_queries.hpp, which `answer` cannot give.
bool needs_history(const Campaign& campaign, const Query& query);

struct Journey {
  std::vector<UnitId> units;  // Empty for the fleet and for units not yet raised.
  std::vector<BoxId> boxes;   // From start to finish.
  Days days;
  Month arrives;
};
DESPATCH_FIELDS(Journey, units, boxes, days, arrives)

struct Preview {
  std::vector<std::string> wording;
  Pounds cost;
  std::vector<Journey> journeys;
  std::optional<Consequences> consequences;  // Of a motion.
  std::vector<std::string> warnings;         // Of the marches that it would replace or compete with.
};
DESPATCH_FIELDS(Preview, wording, cost, journeys, consequences, warnings)

struct Reachable {
  BoxId box;
  Days days;
  std::optional<std::vector<BoxId>> route;  // For a native force: the boxes that it would enter.
  bool this_month = false;                  // It would arrive within the month.
};
DESPATCH_FIELDS(Reachable, box, days, route, this_month)

struct Reach {
  std::vector<Reachable> boxes;  // Nearest first.
  bool may_occupy = false;       // For a native force: whether it may enter the city or fort where it stands.
};
DESPATCH_FIELDS(Reach, boxes, may_occupy)

using Answer = std::variant<Refusal, const Scenario*, Preview, Reach, ExpenseSheet, Briefing, TableOffers, TablePreview,
                            Outlook, Forecast, BattleOdds, BattleRoute, BattleReplay>;

template <class Result>
Answer as_answer(std::variant<Refusal, Result> found) {
  return std::visit([](auto& each) { return Answer{std::move(each)}; }, found);
}

Answer answer(const Campaign& campaign, SeatId viewer, const Query& query);
Refusal no_replay_of(BattleId battle);

}  // namespace despatch::view
