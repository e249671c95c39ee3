#pragma once

#include <vector>

#include "core/model/refusal.hpp"
#include "core/rules/engine/turn.hpp"
#include "core/rules/parliament/commitments.hpp"

// How a motion comes before the House (§3.2).
namespace despatch::rules {

// Whether these measures could be put now, whoever moved them.
Objection check_motion(const Campaign& campaign, const std::vector<Measure>& measures);

Objection check_motion(Commitments& promised, const std::vector<Measure>& measures);
// Whether this member may call or second a motion, if its measures could be put.
Objection check_may_call(const Campaign& campaign, SeatId seat, MotionId id);
Objection check_may_second(const Campaign& campaign, SeatId seat, MotionId id);
// Whether this member may put them, by tabling them or else from the floor.
Objection check_mover(const Campaign& campaign, SeatId seat, const std::vector<Measure>& measures, bool tabled);

// Opens a division that the rules themselves call for.
void put_to_the_house(Turn& turn, SeatId mover, const Measure& measure, Majority needs);

Objection check(const Campaign& campaign, SeatId seat, const command::TableMotion& tabled);
void perform(Turn& turn, SeatId seat, const command::TableMotion& tabled);

Objection check(const Campaign& campaign, SeatId seat, const command::ProposeMotion& propose);
void perform(Turn& turn, SeatId seat, const command::ProposeMotion& propose);

Objection check(const Campaign& campaign, SeatId seat, const command::CallMotion& call);
void perform(Turn& turn, SeatId seat, const command::CallMotion& call);

Objection check(const Campaign& campaign, SeatId seat, const command::DeclineMotion& decline);
void perform(Turn& turn, SeatId seat, const command::DeclineMotion& decline);

Objection check(const Campaign& campaign, SeatId seat, const command::SecondMotion& second);
void perform(Turn& turn, SeatId seat, const command::SecondMotion& second);

Objection check(const Campaign& campaign, SeatId seat, const command::WithdrawMotion& withdraw);
void perform(Turn& turn, SeatId seat, const command::WithdrawMotion& withdraw);

void lapse_uncalled_motions(Turn& turn);

}  // namespace despatch::rules
