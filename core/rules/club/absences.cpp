#include "core/rules/club/absences.hpp"

#include <set>

#include "core/rules/club/roll.hpp"
#include "core/rules/engine/checks.hpp"
#include "core/rules/forces/commanders.hpp"
#include "core/rules/parliament/divisions.hpp"

namespace despatch::rules {
namespace {

std::optional<SeatId> followed_in(const Motion& motion, SeatId seat) {
  const auto followed = motion.proxies.find(seat);
  return followed == motion.proxies.end() ? std::nullopt : std::optional{followed->second};
}

// The giver has his vote again, also in the divisions that are open.
void end_trust(Turn& turn, const event::TrustEnded& ended) {
  turn.emit(ended);
  bool is_wanted = false;
  for (const MotionId id : open_motions(*turn)) {
    if (followed_in(by_id(turn->motions, id), ended.seat) == ended.holder)
      turn.emit(event::VoteWithdrawn{id, ended.seat});
    is_wanted = is_wanted || owes_a_vote(*turn, by_id(turn->motions, id), ended.seat);
  }
  if (is_wanted && turn->session.done.contains(ended.seat)) turn.emit(event::AskedAgain{{ended.seat}});
}

Objection check_trustee(const Campaign& campaign, SeatId seat, std::optional<SeatId> trustee) {
  if (auto ended = check_window(campaign, campaign.club.window)) return ended;
  if (auto objection = trustee ? check_has_vote(campaign, seat) : check_in_club(campaign, seat)) return objection;
  if (trustee == seat) return refuse(Reason::not_yours, "Name another member.");
  return trustee ? check_seat_taken(campaign, *trustee) : Objection{};
}

}  // namespace

std::optional<SeatId> voter_for(const Campaign& campaign, SeatId seat, const std::map<SeatId, Vote>& own_votes) {
  for (std::set<SeatId> passed; passed.insert(seat).second;) {
    const std::optional<SeatId> next = campaign.holder_of_vote(seat);
    if (own_votes.contains(seat) || !next) return seat;
    seat = *next;
  }
  return {};
}

void cast_once(Turn& turn, const event::VoteCast& vote) {
  const Motion& motion = by_id(turn->motions, vote.motion);
  const auto earlier = motion.votes.find(vote.seat);
  if (earlier == motion.votes.end() || earlier->second != vote.vote || followed_in(motion, vote.seat) != vote.proxy ||
      motion.bots_votes.contains(vote.seat) != vote.by_bot)
    turn.emit(vote);
}

void cast_proxies(Turn& turn, MotionId id) {
  if (turn->club.proxies.empty() && turn->club.absences.empty()) return;
  std::map<SeatId, Vote> own_votes = by_id(turn->motions, id).votes;
  for (const auto& [seat, holder] : by_id(turn->motions, id).proxies) {
    if (turn->holder_of_vote(seat)) own_votes.erase(seat);
  }
  for (const SeatId seat : the_house(*turn)) {
    const std::optional<SeatId> holder = turn->holder_of_vote(seat);
    if (!holder || own_votes.contains(seat)) continue;
    const Motion& motion = by_id(turn->motions, id);
    if (was_lately_emptied(*turn, seat) && is_club_matter(motion)) continue;
    const std::optional<SeatId> voter = voter_for(*turn, seat, own_votes);
    if (!voter) {
      cast_once(turn, {id, seat, Vote::abstain, holder});
    } else if (own_votes.contains(*voter)) {
      cast_once(turn, {id, seat, own_votes.at(*voter), holder, !is_a_persons_vote(*turn, motion, *voter)});
    } else if (motion.votes.contains(seat)) {
      turn.emit(event::VoteWithdrawn{id, seat});
    }
  }
}

void end_trusts_in(Turn& turn, SeatId holder) {
  for (const auto absences = turn->club.absences; const auto& [seat, absence] : absences) {
    if (absence.deputy == holder) end_trust(turn, {seat, event::Trust::deputy, holder});
  }
  for (const auto proxies = turn->club.proxies; const auto& [seat, given_to] : proxies) {
    if (given_to == holder) end_trust(turn, {seat, event::Trust::proxy, holder});
  }
}

void end_unheld_trusts(Turn& turn) {
  // These were given before the posts were dealt.
  for (const auto proxies = turn->club.proxies; const auto& [seat, holder] : proxies) {
    if (is_native_only(*turn, seat) || is_native_only(*turn, holder))
      end_trust(turn, {seat, event::Trust::proxy, holder});
  }
  for (const auto absences = turn->club.absences; const auto& [seat, absence] : absences) {
    if (absence.deputy &&
        (!turn->deputy_of(seat) || is_native_only(*turn, seat) || is_native_only(*turn, *absence.deputy)))
      end_trust(turn, {seat, event::Trust::deputy, *absence.deputy});
  }
  for (const auto givers = turn->club.outlived_proxies; const SeatId seat : givers) {
    if (turn->club.proxies.contains(seat)) end_trust(turn, {seat, event::Trust::proxy, turn->club.proxies.at(seat)});
  }
}

Objection check(const Campaign& campaign, SeatId seat, const command::GiveVote& give) {
  if (auto objection = check_has_vote(campaign, seat)) return objection;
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
  if (auto objection = check_trustee(campaign, seat, away.deputy)) return objection;
  if (!away.deputy || !campaign.club.absences.contains(*away.deputy)) return {};
  return refuse(Reason::not_yours, "{} is away too. Name a member who is here, or leave your place to a bot.",
                campaign.name(*away.deputy));
}

void perform(Turn& turn, SeatId seat, const command::GoAway& away) {
  // To name a bot's seat is to leave the place to a bot, and not to whoever may take that seat.
  const bool names_a_person = away.deputy && turn->is_person(*away.deputy);
  turn.emit(event::AbsenceSet{seat, Absence{away.until, names_a_person ? away.deputy : std::nullopt}});
}

Objection check(const Campaign& campaign, SeatId seat, const command::ComeBack& /*back*/) {
  if (campaign.club.absences.contains(seat)) return {};
  return refuse(Reason::already_so, "You are not away.");
}

void perform(Turn& turn, SeatId seat, const command::ComeBack& /*back*/) { turn.emit(event::AbsenceSet{seat}); }

}  // namespace despatch::rules
