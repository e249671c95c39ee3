#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "core/model/fields.hpp"

namespace despatch {

// The names are the protocol's codes.
enum class Reason : std::uint8_t {
  not_yours,
  stale_window,
  wrong_window,
  unknown_id,
  bad_text,
  bad_number,
  bad_ballot,
  too_many,
  motion_closed,
  motion_not_called,
  motion_defeated,
  area_closed,
  area_at_war,
  area_at_peace,
  already_so,
  cannot_afford,
  no_route,
  too_far,
  bad_order,
  sheet_changed,
  overruled,
  cannot_raise,
  not_at_depot,
  no_spies_left,
  answer_owed,
  cannot_attack,
  battle_closed,
  report_pending,
  report_changed,
  no_report,
  bad_report,
  bad_settings,
  cannot_build,
  on_duty,
  overloaded,
  out_of_order,
  loan_outstanding,
  no_vote,
  bad_scenario,
  bad_plan,
  no_table,
  stale_entry,
  bad_entry,
  bad_dice,
  no_deadline,
  bad_position,
  battle_online,
  not_online,
  stale_round
};
DESPATCH_WORDS(Reason, not_yours, stale_window, wrong_window, unknown_id, bad_text, bad_number, bad_ballot, too_many,
               motion_closed, motion_not_called, motion_defeated, area_closed, area_at_war, area_at_peace, already_so,
               cannot_afford, no_route, too_far, bad_order, sheet_changed, overruled, cannot_raise, not_at_depot,
               no_spies_left, answer_owed, cannot_attack, battle_closed, report_pending, report_changed, no_report,
               bad_report, bad_settings, cannot_build, on_duty, overloaded, out_of_order, loan_outstanding, no_vote,
               bad_scenario, bad_plan, no_table, stale_entry, bad_entry, bad_dice, no_deadline, bad_position,
               battle_online, not_online, stale_round)

struct Refusal {
  Reason reason = Reason::not_yours;
  std::string message;
};

// Empty when there is none.
using Objection = std::optional<Refusal>;

}  // namespace despatch
