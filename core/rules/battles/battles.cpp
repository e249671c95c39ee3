#include "core/rules/battles/battles.hpp"

#include "core/rules/battles/battle_reports.hpp"
#include "core/rules/battles/battle_results.hpp"
#include "core/rules/battles/quick_battles.hpp"
#include "core/rules/engine/checks.hpp"

namespace despatch::rules {
namespace {

// Each report gives the other side a full window, so there must be an end to them.
constexpr int most_reports = 5;

Objection check_party(const Campaign& campaign, SeatId seat, BattleId id) {
  if (auto objection = check_undecided(campaign, id)) return objection;
  if (party_of(by_id(campaign.battles, id).engagement, seat)) return {};
  return refuse(Reason::not_yours, "You command neither side in battle {}.", id.value);
}

Objection check_to_confirm(const Campaign& campaign, SeatId seat, BattleId id) {
  if (auto objection = check_party(campaign, seat, id)) return objection;
  const Battle& battle = by_id(campaign.battles, id);
  if (battle.status != BattleStatus::reported)
    return refuse(Reason::no_report, "No report of battle {} is waiting.", id.value);
  if (awaits(battle, party_of(battle.engagement, seat).value())) return {};
  return refuse(Reason::already_so, "Your side has already agreed to this report.");
}

bool had_a_part(const Battle& battle, SeatId seat) {
  return party_of(battle.engagement, seat) || battle.report.value().reported_by == seat;
}

Objection check_may_settle(const Campaign& campaign, const Battle& battle, SeatId seat) {
  if (const auto umpire = umpire_of(campaign, battle)) {
    if (umpire == seat) return {};
    return refuse(Reason::not_yours,
                  "The organiser settles this dispute, since he had no part in the battle or its report.");
  }
  if (!had_a_part(battle, seat) && !campaign.member(seat).stand_in) return {};
  return refuse(Reason::not_yours, "A dispute is settled by a member who had no part in the battle or its report.");
}

void choose_merging(Turn& turn, SeatId seat, BattleId id, std::optional<bool> merge) {
  const Battle& battle = by_id(turn->battles, id);
  if (merge && merge != battle.merge_short_units && party_of(battle.engagement, seat) == Party::imperial)
    turn.emit(event::MergingChosen{id, *merge});
}

void accept_report(Turn& turn, BattleId id, std::string_view how) {
  const Report report = by_id(turn->battles, id).report.value();
  decide_battle(turn, {id, report.result, fmt::format("{} reported it, and {}.", turn->name(report.reported_by), how)});
}

}  // namespace

Objection check_undecided(const Campaign& campaign, BattleId id) {
  if (id < BattleId{1} || id > campaign.club.last_battle)
    return refuse(Reason::unknown_id, "There is no battle {}.", id.value);
  const Battle* const battle = find_id(campaign.battles, id);
  if (battle != nullptr && battle->status != BattleStatus::decided) return {};
  return refuse(Reason::battle_closed, "Battle {} has been decided.", id.value);
}

Objection check_may_report(const Campaign& campaign, SeatId seat, BattleId id) {
  return campaign.secretary == seat ? check_undecided(campaign, id) : check_party(campaign, seat, id);
}

std::optional<Party> party_of(const Engagement& engagement, SeatId seat) {
  if (has(engagement.native_commanders, seat)) return Party::native;
  if (has(engagement.imperial_commanders, seat)) return Party::imperial;
  return {};
}

bool awaits(const Battle& battle, Party party) {
  if (battle.status == BattleStatus::decided) return false;
  return battle.status == BattleStatus::reported ? !battle.report.value().agreed.contains(party) : !battle.plan(party);
}

std::optional<SeatId> umpire_of(const Campaign& campaign, const Battle& battle) {
  const std::optional<SeatId>& organiser = campaign.club.organiser;
  if (battle.status != BattleStatus::disputed || !organiser || had_a_part(battle, *organiser)) return {};
  return organiser;
}

Objection check(const Campaign& campaign, SeatId seat, const command::QuickBattle& quick) {
  if (auto objection = check_party(campaign, seat, quick.battle)) return objection;
  const Battle& battle = by_id(campaign.battles, quick.battle);
  if (const auto party = party_of(battle.engagement, seat); party != party_of(quick.plan.tactic)) {
    return refuse(Reason::bad_plan, "That is a plan for the other side. Yours are {}.",
                  party == Party::imperial ? "square, line and cover" : "rush, envelop, skirmish and ambush");
  }
  if (battle.status != BattleStatus::reported) return {};
  return refuse(Reason::report_pending, "A result from the table is waiting to be confirmed or disputed.");
}

void perform(Turn& turn, SeatId seat, const command::QuickBattle& quick) {
  choose_merging(turn, seat, quick.battle, quick.merge_short_units);
  const Battle battle = by_id(turn->battles, quick.battle);
  const Party party = party_of(battle.engagement, seat).value();
  if (battle.plan(party) == quick.plan) return;
  turn.emit(event::PlanSent{quick.battle, party, quick.plan});
  if (battle.plan(other(party))) fight_quickly(turn, quick.battle);
}

Objection check(const Campaign& campaign, SeatId seat, const command::ReportBattle& report) {
  if (auto objection = check_may_report(campaign, seat, report.battle)) return objection;
  const Battle& battle = by_id(campaign.battles, report.battle);
  if (battle.status == BattleStatus::reported && battle.report.value().reported_by != seat) {
    const auto party = party_of(battle.engagement, seat);
    if (!party || party_of(battle.engagement, battle.report.value().reported_by) != party) {
      return refuse(Reason::report_pending, "Another report is waiting to be confirmed or disputed.");
    }
  }
  if (battle.reports >= most_reports) {
    return refuse(Reason::too_many,
                  "A battle may be reported {} times. Now it must be confirmed, settled or fought quickly.",
                  most_reports);
  }
  return check_result(campaign, battle.engagement, report.result);
}

void perform(Turn& turn, SeatId seat, const command::ReportBattle& report) {
  choose_merging(turn, seat, report.battle, report.merge_short_units);
  const Battle& battle = by_id(turn->battles, report.battle);
  if (battle.status == BattleStatus::reported && is_same(battle.report.value().result, report.result)) return;
  Report entered{seat, report.result, {}};
  if (const auto party = party_of(battle.engagement, seat)) entered.agreed.insert(*party);
  turn.emit(event::BattleReported{
      .battle = report.battle, .report = std::move(entered), .renews_deadline = true, .clears_plans = true});
  // Calls of time made before the report cannot count as silence on it.
  turn.emit(event::AskedAgain{});
}

Objection check(const Campaign& campaign, SeatId seat, const command::ConfirmBattle& confirm) {
  if (auto objection = check_to_confirm(campaign, seat, confirm.battle)) return objection;
  if (is_same(by_id(campaign.battles, confirm.battle).report.value().result, confirm.result)) return {};
  return refuse(Reason::report_changed, "That is not the result now reported. Read the report again.");
}

void perform(Turn& turn, SeatId seat, const command::ConfirmBattle& confirm) {
  choose_merging(turn, seat, confirm.battle, confirm.merge_short_units);
  const Party party = party_of(by_id(turn->battles, confirm.battle).engagement, seat).value();
  turn.emit(event::ReportAgreed{confirm.battle, party});
  if (!awaits(by_id(turn->battles, confirm.battle), other(party)))
    accept_report(turn, confirm.battle, "both sides agreed");
}

Objection check(const Campaign& campaign, SeatId seat, const command::DisputeBattle& dispute) {
  return check_to_confirm(campaign, seat, dispute.battle);
}

void perform(Turn& turn, SeatId seat, const command::DisputeBattle& dispute) {
  turn.emit(event::ReportDisputed{.battle = dispute.battle, .seat = seat, .renews_deadline = true});
}

Objection check(const Campaign& campaign, SeatId seat, const command::SettleBattle& settle) {
  if (auto objection = check_undecided(campaign, settle.battle)) return objection;
  const Battle& battle = by_id(campaign.battles, settle.battle);
  if (battle.status != BattleStatus::disputed)
    return refuse(Reason::no_report, "Battle {} is not in dispute.", battle.id.value);
  if (auto objection = check_may_settle(campaign, battle, seat)) return objection;
  return check_result(campaign, battle.engagement, settle.result);
}

void perform(Turn& turn, SeatId seat, const command::SettleBattle& settle) {
  const std::string who = seat == organisers_chair ? "The organiser" : turn->name(seat);
  decide_battle(turn, {settle.battle, settle.result, who + " settled the dispute."});
}

void settle_outstanding_battles(Turn& turn) {
  const std::vector<Battle> battles = turn->battles;
  for (const Battle& battle : battles) {
    if (battle.status == BattleStatus::reported) {
      accept_report(turn, battle.id, "nobody disputed it in time");
    } else if (battle.status != BattleStatus::decided) {
      fight_quickly(turn, battle.id);
    }
  }
}

}  // namespace despatch::rules
