#pragma once

#include <optional>
#include <vector>

#include "core/model/refusal.hpp"
#include "core/rules/engine/turn.hpp"

// Phase H: how the two sides come to a result, at the table or quickly.
namespace despatch::rules {

std::optional<Party> party_of(const Engagement& engagement, SeatId seat);
// Whether a battle waits on that side's plan or confirmation.
bool awaits(const Battle& battle, Party party);
// The organiser's seat, if the battle is in dispute and he had no part in it or its report.
std::optional<SeatId> umpire_of(const Campaign& campaign, const Battle& battle);

Objection check_undecided(const Campaign& campaign, BattleId id);
// That the battle is undecided, and the seat commands in it or is the Secretary's.
Objection check_may_report(const Campaign& campaign, SeatId seat, BattleId id);

Objection check(const Campaign& campaign, SeatId seat, const command::QuickBattle& quick);
void perform(Turn& turn, SeatId seat, const command::QuickBattle& quick);

Objection check(const Campaign& campaign, SeatId seat, const command::ReportBattle& report);
void perform(Turn& turn, SeatId seat, const command::ReportBattle& report);

Objection check(const Campaign& campaign, SeatId seat, const command::ConfirmBattle& confirm);
void perform(Turn& turn, SeatId seat, const command::ConfirmBattle& confirm);

Objection check(const Campaign& campaign, SeatId seat, const command::DisputeBattle& dispute);
void perform(Turn& turn, SeatId seat, const command::DisputeBattle& dispute);

Objection check(const Campaign& campaign, SeatId seat, const command::SettleBattle& settle);
void perform(Turn& turn, SeatId seat, const command::SettleBattle& settle);

// When time runs out silence confirms a report, and any other battle is fought quickly.
void settle_outstanding_battles(Turn& turn);

}  // namespace despatch::rules
