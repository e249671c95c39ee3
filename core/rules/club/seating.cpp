#include "core/rules/club/seating.hpp"

#include "core/rules/club/absences.hpp"
#include "core/rules/club/petitions.hpp"
#include "core/rules/club/roll.hpp"
#include "core/rules/engine/decide.hpp"
#include "core/rules/parliament/divisions.hpp"

namespace despatch::rules {
namespace {

constexpr Minutes removal_counts_for = hours(30 * 24);

void recount(Turn& turn) {
  recount_divisions(turn);
  move_on(turn);
}

// Or an organiser could win a vote by removing those who had voted against him.
bool outlasts_him(const Campaign& campaign, const std::map<SeatId, Vote>& votes, SeatId seat, Leaving how) {
  return (how == Leaving::removed || was_lately_emptied(campaign, seat)) && votes.contains(seat) &&
         votes.at(seat) == Vote::nay;
}

}  // namespace

void seat_person(Turn& turn, SeatId seat, const std::string& name) {
  end_trusts_in(turn, seat);
  if (turn->club.awaiting_latecomers.contains(seat)) turn.emit(event::StartedAfresh{seat});
  turn.emit(event::Seated{seat, name});
  const auto removed = turn->club.last_holders.find(seat);
  if (was_lately_emptied(*turn, seat) && removed != turn->club.last_holders.end() && removed->second == name)
    turn.emit(event::RemovalCounted{seat});
  recount(turn);
}

void unseat(Turn& turn, SeatId seat, Leaving how, Instant now) {
  end_trusts_in(turn, seat);
  for (const MotionId id : open_motions(*turn)) {
    const std::map<SeatId, Vote>& votes = by_id(turn->motions, id).votes;
    if (votes.contains(seat) && !outlasts_him(*turn, votes, seat, how)) turn.emit(event::VoteWithdrawn{id, seat});
  }
  const bool still_opposes = turn->club.petition && outlasts_him(*turn, petition_votes(*turn), seat, how);
  // The club named a person. His name may be free for anybody once he has gone.
  turn.emit(event::Unseated{.seat = seat, .dismisses_umpire = seat == umpires_chair && turn->has_umpire()});
  if (still_opposes) turn.emit(event::PetitionAnswered{seat, Vote::nay});
  if (how == Leaving::removed) turn.emit(event::RemovalCounted{seat, later(now, seconds_in(removal_counts_for))});
  if (turn->club.organiser == seat) turn.emit(event::OrganiserNamed{organisers_chair});
  recount(turn);
}

bool expire_removals(Turn& turn, Instant now) {
  const std::map<SeatId, Instant> removals = turn->club.removals;
  for (const auto& [seat, until] : removals) {
    if (until <= now) turn.emit(event::RemovalCounted{seat});
  }
  if (turn->club.removals.size() == removals.size()) return false;
  recount(turn);
  return true;
}

}  // namespace despatch::rules
