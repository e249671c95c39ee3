#include "core/rules/club/absences.hpp"

#include <set>

#include "core/rules/engine/checks.hpp"
#include "core/rules/forces/commanders.hpp"

namespace despatch::rules {
namespace {

bool voted_in_person(const Motion& motion, SeatId seat) {
  return motion.votes.contains(seat) && !motion.proxies.contains(seat);
}

// Empty while the one at the end of the chain has yet to vote.
std::optional<Vote> vote_followed(const Campaign& campaign, const Motion& motion, SeatId seat) {
  for (std::set<SeatId> passed; passed.insert(seat).second;) {
    if (voted_in_person(motion, seat)) return motion.votes.at(seat);
    const std::optional<SeatId> next = campaign.holder_of_vote(seat);
    if (!next) return {};
    seat = *next;
  }
  return Vote::abstain;
}

Objection check_trustee(const Campaign& campaign, SeatId seat, std::optional<SeatId> trustee) {
  if (auto ended = check_window(campaign, campaign.club.window)) return ended;
  if (auto objection = check_has_vote(campaign, seat)) return objection;
  if (trustee == seat) return refuse(Reason::not_yours, "Name another member.");
  return trustee ? check_has_vote(campaign, *trustee) : Objection{};
}

}  // namespace

void cast_proxies(Turn& turn, MotionId id) {
  for (const SeatId seat : the_house(*turn)) {
    const Motion& motion = by_id(turn->motions, id);
    const std::optional<SeatId> holder = turn->holder_of_vote(seat);
    if (!holder || voted_in_person(motion, seat)) continue;
    const std::optional<Vote> vote = vote_followed(*turn, motion, seat);
    if (vote && (!motion.votes.contains(seat) || motion.votes.at(seat) != vote))
      turn.emit(event::VoteCast{id, seat, *vote, holder});
  }
}

Objection check(const Campaign& campaign, SeatId seat, const command::GiveVote& give) {
  return check_trustee(campaign, seat, give.to);
}

void perform(Turn& turn, SeatId seat, const command::GiveVote& give) {
  const auto& proxies = turn->club.proxies;
  if ((proxies.contains(seat) ? std::optional{proxies.at(seat)} : std::nullopt) != give.to)
    turn.emit(event::VoteGiven{seat, give.to});
}

Objection check(const Campaign& campaign, SeatId seat, const command::GoAway& away) {
  constexpr Instant year_2100{4'102'444'800};
  if (away.until < Instant{} || away.until > year_2100)
    return refuse(Reason::bad_number, "Give the time of your return in seconds since 1970, and before 2100.");
  return check_trustee(campaign, seat, away.deputy);
}

void perform(Turn& turn, SeatId seat, const command::GoAway& away) {
  turn.emit(event::AbsenceSet{seat, Absence{away.until, away.deputy}});
}

Objection check(const Campaign& campaign, SeatId seat, const command::ComeBack& /*back*/) {
  if (campaign.club.absences.contains(seat)) return {};
  return refuse(Reason::already_so, "You are not away.");
}

void perform(Turn& turn, SeatId seat, const command::ComeBack& /*back*/) { turn.emit(event::AbsenceSet{seat}); }

}  // namespace despatch::rules
