#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/model/refusal.hpp"
#include "core/rules/engine/turn.hpp"

namespace despatch::rules {

// The members of a side, or the officers of a theatre.
std::vector<SeatId> council(const Campaign& campaign, Channel channel, Addressee of);
// Who hears private talk now, the speaker among them. Empty if he has no part in it.
std::vector<SeatId> hearers(const Campaign& campaign, SeatId speaker, Channel channel, Addressee to);

// What a seat has heard and read of each conversation, and of one.
std::span<const Thread> inbox_of(const Campaign& campaign, SeatId seat);
Thread thread_in(std::span<const Thread> inbox, Channel channel, std::optional<Addressee> to);

Objection check(const Campaign& campaign, SeatId seat, const command::Say& say);
void perform(Turn& turn, SeatId seat, const command::Say& say);

Objection check(const Campaign& campaign, SeatId seat, const command::MarkRead& mark);
void perform(Turn& turn, SeatId seat, const command::MarkRead& mark);

Objection check(const Campaign& campaign, SeatId seat, const command::Annotate& note);
void perform(Turn& turn, SeatId seat, const command::Annotate& note);

}  // namespace despatch::rules
