#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <vector>

#include "core/model/events.hpp"

namespace despatch::view {

// clang-format off
enum class Happening : std::uint8_t {
  month_began, window_opened, time_called, seated, elected, appointed, premier_replaced, vote_given, absence,
  motion_moved, motion_called, motion_settled, card_drawn, budget_set, money_received, accounts_closed,
  level_rolled, level_set, envoy, annexed, outbreak_began, capital_held, success_rolled, outbreak_ended,
  points_scored, campaign_ended, fort_built, units_raised, units_removed, units_moved, natives, orders_given,
  spy, searched, sighted, battle_began, battle_reported, report_disputed, dispute_withdrawn, table_opened, battle_decided,
  online_offer, online_began, article
};
// clang-format on
DESPATCH_WORDS(Happening, month_began, window_opened, time_called, seated, elected, appointed, premier_replaced,
               vote_given, absence, motion_moved, motion_called, motion_settled, card_drawn, budget_set, money_received,
               accounts_closed, level_rolled, level_set, envoy, annexed, outbreak_began, capital_held, success_rolled,
               outbreak_ended, points_scored, campaign_ended, fort_built, units_raised, units_removed, units_moved,
               natives, orders_given, spy, searched, sighted, battle_began, battle_reported, report_disputed,
               dispute_withdrawn, table_opened, battle_decided, online_offer, online_began, article)

// What a log entry is about, so that no program need read its sentence. It goes to all who get the entry, and so may
// hold nothing that is secret from any of them.
struct EntryFacts {
  Happening what = Happening::month_began;
  std::optional<std::vector<SeatId>> seats;
  std::optional<MotionId> motion;
  std::optional<MotionStatus> status;
  std::optional<CardId> card;
  std::optional<BattleId> battle;
  std::optional<AreaId> area;
  std::optional<BoxId> box;
  std::optional<std::set<UnitId>> units;
  std::optional<int> level;
  std::optional<Pounds> sum;
  std::optional<Party> party;                  // The victor, or the one that holds, rolls or attacks.
  std::optional<std::vector<int>> paragraphs;  // Where each begins in the entry's `details`.
  std::optional<bool> replay;                  // The `battle_replay` query can show the battle.
  std::optional<Month> month;                  // Of the Gazette that an article is for.
};
DESPATCH_FIELDS(EntryFacts, what, seats, motion, status, card, battle, area, box, units, level, sum, party, paragraphs,
                replay, month)

// Nothing for an event whose entry is only a notice, or a member's own words.
std::optional<EntryFacts> facts_about(const Campaign& before, const Event& event);

}  // namespace despatch::view
