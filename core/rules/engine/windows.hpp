#pragma once

#include <vector>

#include "core/model/refusal.hpp"
#include "core/rules/engine/turn.hpp"

// Whom a window waits on, and how they let it go. All of it follows from public facts.
namespace despatch::rules {

bool is_awaited(const Campaign& campaign, SeatId seat);
std::vector<SeatId> waiting_on(const Campaign& campaign);

Objection check(const Campaign& campaign, SeatId seat, const command::Done& done);
void perform(Turn& turn, SeatId seat, const command::Done& done);

Objection check(const Campaign& campaign, SeatId seat, const command::CallTime& call);
void perform(Turn& turn, SeatId seat, const command::CallTime& call);

// Whether the sitting is past its time, and runs on only for its divisions.
bool is_stretched(const Campaign& campaign);
// Whether this seat's call of time would be enough by itself.
bool may_close_window(const Campaign& campaign, SeatId seat);

}  // namespace despatch::rules
