#pragma once

#include "core/model/refusal.hpp"
#include "core/rules/engine/turn.hpp"

// How a result from the table comes to stand: its report, and the answer to that.
namespace despatch::rules {

// That the battle is neither decided nor online, and the seat commands in it or is the Secretary's.
Objection check_may_report(const Campaign& campaign, SeatId seat, BattleId id);
// That the seat may put a new report in the place of any that there is.
Objection check_may_replace_report(const Campaign& campaign, const Battle& battle, SeatId seat);

Objection check(const Campaign& campaign, SeatId seat, const command::ReportBattle& report);
void perform(Turn& turn, SeatId seat, const command::ReportBattle& report);

Objection check(const Campaign& campaign, SeatId seat, const command::ConfirmBattle& confirm);
void perform(Turn& turn, SeatId seat, const command::ConfirmBattle& confirm);

Objection check(const Campaign& campaign, SeatId seat, const command::DisputeBattle& dispute);
void perform(Turn& turn, SeatId seat, const command::DisputeBattle& dispute);

Objection check(const Campaign& campaign, SeatId seat, const command::WithdrawDispute& withdraw);
void perform(Turn& turn, SeatId seat, const command::WithdrawDispute& withdraw);

Objection check(const Campaign& campaign, SeatId seat, const command::SettleBattle& settle);
void perform(Turn& turn, SeatId seat, const command::SettleBattle& settle);

// When time runs out, a finished game that nobody has reported becomes its battle's report. If there is one, the window
// must stay open for the answer.
bool report_finished_games(Turn& turn);
// Otherwise silence confirms a report, an online battle fights its present round, and any other is fought quickly.
void settle_outstanding_battles(Turn& turn);

}  // namespace despatch::rules
