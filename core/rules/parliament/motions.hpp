#pragma once

#include <span>
#include <vector>

#include "core/model/refusal.hpp"
#include "core/rules/engine/turn.hpp"
#include "core/rules/parliament/commitments.hpp"

// How a motion comes before the House (§3.2).
namespace despatch::rules {

// Whether these measures could be put now, whoever moved them.
Objection check_motion(const Campaign& campaign, const std::vector<Measure>& measures);

Objection check_motion(Commitments& promised, const std::vector<Measure>& measures);
// It is proposed or declined, and so may yet be called or seconded.
bool is_uncalled(const Motion& motion);
// Whether this member may call or second a motion, if its measures could be put.
Objection check_may_call(const Campaign& campaign, SeatId seat, MotionId id);
Objection check_may_second(const Campaign& campaign, SeatId seat, MotionId id);

// Whether a member may put measures, by tabling them or else from the floor.
class Mover {
 public:
  Mover(const Campaign& campaign, SeatId seat);

  [[nodiscard]] Objection check(std::span<const Measure> measures, bool tabled) const;
  // The part of that which depends on the measures.
  [[nodiscard]] Objection check_his_to_move(std::span<const Measure> measures, bool tabled) const;

 private:
  const Campaign* campaign_;
  SeatId seat_;
  bool is_premier_;
  bool acts_as_premier_;
};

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
