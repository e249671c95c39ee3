#pragma once

#include <optional>
#include <set>
#include <vector>

#include "core/model/campaign.hpp"
#include "core/rules/battles/online_rounds.hpp"

// Who may act in a battle. It follows the club as it is now, so a deputy takes over a battle that has begun.
namespace despatch::rules {

// The engagement, with the deputies among its commanders.
Engagement engagement_now(const Campaign& campaign, const Battle& battle);
std::optional<Party> party_of(const Campaign& campaign, const Battle& battle, SeatId seat);
// He took his place after the battle began, and so could be its reporter in another chair. One who takes over a
// command is let off, unless he has come from another seat in the same battle.
bool came_too_late(const Campaign& campaign, const Battle& battle, SeatId seat);
// Whether a seat has, or may have had, a part in a battle that is not yet decided.
bool has_a_stake_in_battles(const Campaign& campaign, SeatId seat);
// Whether a person is present to command that side.
bool is_manned(const Campaign& campaign, const Battle& battle, Party party);
Commanders people_commanding(const Campaign& campaign, const Battle& battle);
// For a battle that is being fought online.
OnlineField online_field(const Campaign& campaign, const Battle& battle);
// Whether a battle that is not online waits on that side's plan, its answer to an offer, or its confirmation.
bool awaits(const Battle& battle, Party party);

// The sides for which a seat may answer the report that is waiting: its own, or else any that has nobody present.
std::set<Party> answers_for(const Campaign& campaign, const Battle& battle, SeatId seat);
// Whether the report that is waiting has the agreement of everybody who could speak against it.
bool is_unopposed(const Campaign& campaign, const Battle& battle);
// Whether those who are calling time would confirm a report for a side for which none of them may speak.
bool would_confirm_unheard(const Campaign& campaign);

// The organiser's seat, if the battle is in dispute, he is not away, and he had no part in it or its report.
std::optional<SeatId> umpire_of(const Campaign& campaign, const Battle& battle);
// Those who may settle it, if it is in dispute.
std::vector<SeatId> settlers_of(const Campaign& campaign, const Battle& battle);

// The people who are present and can move the battle on. An organiser who does not play may be among them.
std::vector<SeatId> awaited_for(const Campaign& campaign, const Battle& battle);
// Whether the window waits on a member for this battle. It does on a side's bots too, and so stays open.
bool is_awaited_in(const Campaign& campaign, const Battle& battle, SeatId seat);

}  // namespace despatch::rules
