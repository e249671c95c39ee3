#include "core/rules/parliament/divisions.hpp"

#include "core/rules/club/absences.hpp"
#include "core/rules/club/roll.hpp"
#include "core/rules/engine/checks.hpp"
#include "core/rules/forces/commanders.hpp"
#include "core/rules/parliament/measures.hpp"

namespace despatch::rules {
namespace {

void count_division(Turn& turn, MotionId id) {
  cast_proxies(turn, id);
  if (is_beyond_doubt(*turn, by_id(turn->motions, id))) close_division(turn, id);
}

}  // namespace

void recount_divisions(Turn& turn) {
  for (const MotionId id : open_motions(*turn)) count_division(turn, id);
}

std::vector<MotionId> open_motions(const Campaign& campaign) {
  std::vector<MotionId> open;
  for (const Motion& motion : campaign.motions) {
    if (motion.status == MotionStatus::open) open.push_back(motion.id);
  }
  return open;
}

Objection check_reason(const std::optional<std::string>& reason) {
  constexpr std::size_t longest_reason = 300;
  return reason ? check_text(*reason, longest_reason) : Objection{};
}

Objection check_pending(const Campaign& campaign, MotionId id) {
  if (id < MotionId{1} || id > campaign.club.last_motion)
    return refuse(Reason::unknown_id, "There is no motion {}.", id.value);
  const Motion* const motion = find_id(campaign.motions, id);
  const auto pending = {MotionStatus::proposed, MotionStatus::declined, MotionStatus::open};
  if (motion != nullptr && has(pending, motion->status)) return {};
  return refuse(Reason::motion_closed, "Motion {} is closed.", id.value);
}

Objection check(const Campaign& campaign, SeatId seat, const command::CastVote& vote) {
  if (auto objection = check_in_club(campaign, seat)) return objection;
  if (auto objection = check_pending(campaign, vote.motion)) return objection;
  const Motion& motion = by_id(campaign.motions, vote.motion);
  if (auto objection =
          is_club_matter(motion) ? check_club_vote(campaign, seat, "an early end") : check_has_vote(campaign, seat))
    return objection;
  if (motion.status == MotionStatus::open) return check_reason(vote.reason);
  return refuse(Reason::motion_not_called, "Motion {} has not been called. It needs the {} or a seconder.",
                vote.motion.value, campaign.words().premier);
}

void perform(Turn& turn, SeatId seat, const command::CastVote& vote) {
  cast_once(turn, {.motion = vote.motion,
                   .seat = seat,
                   .vote = vote.vote,
                   .by_bot = turn.sender() == Sender::bot,
                   .reason = vote.reason});
  count_division(turn, vote.motion);
}

bool owes_a_vote(const Campaign& campaign, const Motion& motion, SeatId seat) {
  return motion.status == MotionStatus::open && !motion.votes.contains(seat) && !campaign.member(seat).stand_in &&
         (!is_native_only(campaign, seat) || is_club_matter(motion)) && !campaign.holder_of_vote(seat) &&
         !((campaign.is_bot(seat) || was_lately_emptied(campaign, seat)) && is_club_matter(motion));
}

void abstain_on_open_motions(Turn& turn, SeatId seat) {
  for (const MotionId id : open_motions(*turn)) {
    if (owes_a_vote(*turn, by_id(turn->motions, id), seat)) perform(turn, seat, command::CastVote{id, Vote::abstain});
  }
}

void close_division(Turn& turn, MotionId id) {
  const Motion motion = by_id(turn->motions, id);
  const DivisionCount count = count_lobbies(*turn, motion);
  for (const event::VoteCast& changed : count.bots_giving_way) turn.emit(changed);
  turn.emit(event::MotionSettled{id, count.carried ? MotionStatus::carried : MotionStatus::failed, count.tally});
  if (count.carried) enact_motion(turn, motion);
}

}  // namespace despatch::rules
