#include "core/rules/parliament/confidence.hpp"

#include <algorithm>

#include "core/rules/engine/checks.hpp"
#include "core/rules/forces/commanders.hpp"

namespace despatch::rules {
namespace {

Objection check_successor(const Campaign& campaign, SeatId successor) {
  if (auto objection = check_seat_taken(campaign, successor)) return objection;
  if (successor == prime_minister(campaign))
    return refuse(Reason::already_so, "{} is {} already.", campaign.name(successor), campaign.words().premier);
  if (!holds<measure::NoConfidence, measure::Resign>(campaign.works)) return {};
  return refuse(Reason::already_so, "The {} has already chosen a new {} this month.", campaign.words().house,
                campaign.words().premier);
}

// He has the other's post now, and the other's sides once there is peace.
event::NewPlace in_place_of(SeatId seat, const Member& other) {
  return {seat, other.post, other.serves, other.due_sides.value_or(other.sides)};
}

void replace_premier(Turn& turn, SeatId successor) {
  const SeatId outgoing = prime_minister(*turn).value();
  turn.emit(event::PremierReplaced{
      outgoing,
      successor,
      {in_place_of(outgoing, turn->member(successor)), in_place_of(successor, turn->member(outgoing))}});
  exchange_sides(turn);
}

}  // namespace

Objection check(const Campaign& campaign, const measure::NoConfidence& censure) {
  return check_successor(campaign, censure.successor);
}

void carry_out(Turn& turn, const measure::NoConfidence& censure) { replace_premier(turn, censure.successor); }

Objection check(const Campaign& campaign, const measure::Resign& resignation) {
  return check_successor(campaign, resignation.successor);
}

void carry_out(Turn& turn, const measure::Resign& resignation) { replace_premier(turn, resignation.successor); }

bool has_voted_to_end(const Campaign& campaign) { return holds<measure::EndCampaign>(campaign.works); }

void exchange_sides(Turn& turn) {
  std::vector<Member> due = turn->members;
  std::erase_if(due, [](const Member& member) { return !member.due_sides; });
  for (const AreaId area : turn->areas_in_arms()) {
    if (std::ranges::any_of(due, [&](const Member& member) { return leads(*turn, member.seat, area); })) return;
  }
  for (const Member& member : due) turn.emit(event::SidesTaken{member.seat, member.due_sides.value()});
}

}  // namespace despatch::rules
