#pragma once

#include <vector>

#include "core/model/refusal.hpp"
#include "core/rules/engine/turn.hpp"

// The window in which the organiser drafts a position. Only its announcement closes it.
namespace despatch::rules {

// Until he has saved one, the scenario's own opening.
Opening draft_of(const Campaign& campaign);
int drafts_saved(const Campaign& campaign);
std::vector<OpeningFault> faults_in(const Campaign& campaign, const Opening& opening);

Objection check(const Campaign& campaign, SeatId seat, const command::SaveSetUp& save);
void perform(Turn& turn, SeatId seat, const command::SaveSetUp& save);

Objection check(const Campaign& campaign, SeatId seat, const command::AnnouncePosition& announce);
void perform(Turn& turn, SeatId seat, const command::AnnouncePosition& announce);

}  // namespace despatch::rules
