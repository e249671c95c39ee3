#include "core/rules/battles/reporting.hpp"

#include <algorithm>
#include <utility>

#include "core/model/authors.hpp"
#include "core/rules/battles/battle_reports.hpp"
#include "core/rules/battles/battle_results.hpp"
#include "core/rules/battles/battles.hpp"
#include "core/rules/battles/online_battles.hpp"
#include "core/rules/battles/quick_battles.hpp"
#include "core/rules/engine/checks.hpp"

namespace despatch::rules {
namespace {

// Each report gives the other side a full window, so there must be an end to them.
constexpr int most_reports_a_side = 5;
constexpr std::size_t longest_dispute = 280;

Objection check_came_in_time(const Campaign& campaign, const Battle& battle, SeatId seat) {
  if (!came_too_late(campaign, battle, seat)) return {};
  return refuse(Reason::not_yours, "You took your place after this battle began, so its result is for others to give.");
}

Objection check_to_answer(const Campaign& campaign, SeatId seat, BattleId id) {
  if (auto objection = check_undecided(campaign, id)) return objection;
  const Battle& battle = by_id(campaign.battles, id);
  if (!answers_for(campaign, battle, seat).empty()) return {};
  if (auto objection = check_came_in_time(campaign, battle, seat)) return objection;
  if (auto objection = check_commands(campaign, seat, id)) return objection;
  if (battle.status != BattleStatus::reported)
    return refuse(Reason::no_report, "No report of battle {} is waiting.", id.value);
  return refuse(Reason::already_so, "Your side has already agreed to this report.");
}

Objection check_disputed(const Campaign& campaign, BattleId id) {
  if (auto objection = check_undecided(campaign, id)) return objection;
  if (by_id(campaign.battles, id).status == BattleStatus::disputed) return {};
  return refuse(Reason::no_report, "Battle {} is not in dispute.", id.value);
}

bool repeats_report(const Battle& battle, const BattleResult& result) {
  return battle.status == BattleStatus::reported && is_same(battle.engagement, battle.report.value().result, result);
}

void accept_report(Turn& turn, BattleId id, std::string_view how) {
  const Report report = by_id(turn->battles, id).report.value();
  // By its author, for the seat may have changed hands since.
  const std::string author = report.author == companion_as_author ? "The companion" : report.author.value();
  decide_battle(turn, {id, report.result, fmt::format("{} reported it, and {}.", author, how)});
}

void file_report(Turn& turn, event::BattleReported reported) {
  const BattleId id = reported.battle;
  BattleResult& result = reported.report.result;
  result.guns_taken = with_surrender(by_id(turn->battles, id).engagement, result).guns_taken;
  reported.renews_deadline = true;
  set_plans_aside(turn, id, {Party::imperial, Party::native});
  drop_offer(turn, id);
  turn.emit(std::move(reported));
  // Calls of time made before the report cannot count as silence on it.
  turn.emit(event::AskedAgain{});
  if (is_unopposed(*turn, by_id(turn->battles, id))) accept_report(turn, id, "there was nobody else to ask");
}

}  // namespace

Objection check_may_report(const Campaign& campaign, SeatId seat, BattleId id) {
  if (auto objection = campaign.secretary == seat ? check_undecided(campaign, id) : check_commands(campaign, seat, id))
    return objection;
  return check_not_online(by_id(campaign.battles, id));
}

Objection check_may_replace_report(const Campaign& campaign, const Battle& battle, SeatId seat) {
  if (auto objection = check_came_in_time(campaign, battle, seat)) return objection;
  const std::optional<Party> party = party_of(campaign, battle, seat);
  if (battle.status == BattleStatus::reported && battle.report.value().reported_by != seat &&
      (!party || awaits(battle, *party)))
    return refuse(Reason::report_pending, "Another report is waiting to be confirmed or disputed.");
  const auto is_ours = [&](SeatId reporter) { return party_of(campaign, battle, reporter) == party; };
  if (std::ranges::count_if(battle.reporters, is_ours) < most_reports_a_side) return {};
  return refuse(Reason::too_many,
                "A side may report a battle {} times. Now it must be confirmed, reported by the other side, settled "
                "or fought quickly.",
                most_reports_a_side);
}

Objection check(const Campaign& campaign, SeatId seat, const command::ReportBattle& report) {
  if (auto objection = check_may_report(campaign, seat, report.battle)) return objection;
  const Battle& battle = by_id(campaign.battles, report.battle);
  if (auto objection = check_may_replace_report(campaign, battle, seat)) return objection;
  return check_result(campaign, battle.engagement, report.result);
}

void perform(Turn& turn, SeatId seat, const command::ReportBattle& report) {
  choose_merging(turn, seat, report.battle, report.merge_short_units);
  const Battle& battle = by_id(turn->battles, report.battle);
  if (repeats_report(battle, report.result)) return;
  Report entered{seat, report.result, {}};
  if (const auto party = party_of(*turn, battle, seat)) entered.agreed.insert(*party);
  file_report(turn, {report.battle, std::move(entered)});
}

Objection check(const Campaign& campaign, SeatId seat, const command::ConfirmBattle& confirm) {
  if (auto objection = check_to_answer(campaign, seat, confirm.battle)) return objection;
  if (repeats_report(by_id(campaign.battles, confirm.battle), confirm.result)) return {};
  return refuse(Reason::report_changed, "That is not the result now reported. Read the report again.");
}

void perform(Turn& turn, SeatId seat, const command::ConfirmBattle& confirm) {
  choose_merging(turn, seat, confirm.battle, confirm.merge_short_units);
  for (const Party party : answers_for(*turn, by_id(turn->battles, confirm.battle), seat))
    turn.emit(event::ReportAgreed{confirm.battle, party});
  const Battle& battle = by_id(turn->battles, confirm.battle);
  if (!is_unopposed(*turn, battle)) return;
  const bool by_both = is_manned(*turn, battle, Party::imperial) && is_manned(*turn, battle, Party::native);
  accept_report(turn, confirm.battle, by_both ? "both sides agreed" : turn->name(seat) + " confirmed it");
}

Objection check(const Campaign& campaign, SeatId seat, const command::DisputeBattle& dispute) {
  if (auto objection = check_to_answer(campaign, seat, dispute.battle)) return objection;
  return dispute.reason ? check_text(*dispute.reason, longest_dispute) : Objection{};
}

void perform(Turn& turn, SeatId seat, const command::DisputeBattle& dispute) {
  turn.emit(
      event::ReportDisputed{.battle = dispute.battle, .seat = seat, .renews_deadline = true, .reason = dispute.reason});
}

Objection check(const Campaign& campaign, SeatId seat, const command::WithdrawDispute& withdraw) {
  if (auto objection = check_disputed(campaign, withdraw.battle)) return objection;
  const Battle& battle = by_id(campaign.battles, withdraw.battle);
  const SeatId disputer = battle.dispute.value().seat;
  const std::optional<Party> party = party_of(campaign, battle, seat);
  if (seat != disputer && (!party || party != party_of(campaign, battle, disputer)))
    return refuse(Reason::not_yours, "Only the side that disputed the report can withdraw its dispute.");
  // Each turn of it gives a full window.
  if (battle.dispute_withdrawn)
    return refuse(Reason::too_many, "A dispute of this report has been withdrawn once already.");
  return {};
}

void perform(Turn& turn, SeatId seat, const command::WithdrawDispute& withdraw) {
  turn.emit(event::DisputeWithdrawn{.battle = withdraw.battle, .seat = seat, .renews_deadline = true});
  turn.emit(event::AskedAgain{});
}

Objection check(const Campaign& campaign, SeatId seat, const command::SettleBattle& settle) {
  if (auto objection = check_disputed(campaign, settle.battle)) return objection;
  const Battle& battle = by_id(campaign.battles, settle.battle);
  if (has(settlers_of(campaign, battle), seat)) return check_result(campaign, battle.engagement, settle.result);
  if (auto objection = check_came_in_time(campaign, battle, seat)) return objection;
  if (umpire_of(campaign, battle))
    return refuse(Reason::not_yours,
                  "The organiser settles this dispute, since he had no part in the battle or its report.");
  return refuse(Reason::not_yours,
                "A dispute is settled by a member who had no part in the battle, its report or the dispute.");
}

void perform(Turn& turn, SeatId seat, const command::SettleBattle& settle) {
  const std::string who = seat == organisers_chair ? "The organiser" : turn->name(seat);
  decide_battle(turn, {settle.battle, settle.result, who + " settled the dispute."});
}

bool report_finished_games(Turn& turn) {
  bool any = false;
  for (const std::vector<Battle> battles = turn->battles; const Battle& battle : battles) {
    const std::optional<BattleResult> played = result_at_table(*turn, battle);
    if (battle.status != BattleStatus::unfought || !played || check_result(*turn, battle.engagement, *played)) continue;
    const std::vector<JournalEntry>& journal = battle.table.value().journal;
    const SeatId scorer = journal.empty() ? battle.engagement.imperial_commanders.at(0) : journal.back().reckoning.seat;
    file_report(turn, {.battle = battle.id, .report = {scorer, *played, {}}, .at_deadline = true});
    any = true;
  }
  return any;
}

void settle_outstanding_battles(Turn& turn) {
  const std::vector<Battle> battles = turn->battles;
  for (const Battle& battle : battles) {
    if (battle.status == BattleStatus::reported) {
      accept_report(turn, battle.id, "nobody disputed it in time");
    } else if (battle.online) {
      call_time_on_round(turn, battle.id);
    } else if (battle.status != BattleStatus::decided) {
      fight_quickly(turn, battle.id);
    }
  }
}

}  // namespace despatch::rules
