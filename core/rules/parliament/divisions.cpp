#include "core/rules/parliament/divisions.hpp"

#include "core/rules/club/absences.hpp"
#include "core/rules/engine/checks.hpp"
#include "core/rules/forces/commanders.hpp"
#include "core/rules/parliament/measures.hpp"

namespace despatch::rules {
namespace {

int weight(const Campaign& campaign, const Motion& motion, SeatId seat) {
  return motion.needs == Majority::simple ? votes_of(campaign, seat) : 1;
}

Tally tally(const Campaign& campaign, const Motion& motion) {
  Tally counted;
  for (const auto& [seat, vote] : motion.votes) {
    if (vote == Vote::yea) counted.yeas += weight(campaign, motion, seat);
    if (vote == Vote::nay) counted.nays += weight(campaign, motion, seat);
  }
  return counted;
}

bool carries(const Campaign& campaign, const Motion& motion, Tally counted) {
  const std::size_t house = the_house(campaign).size();
  if (motion.needs == Majority::two_thirds) return is_two_thirds(counted.yeas, counted.nays, house);
  if (motion.needs == Majority::two_thirds_to_refuse) return !is_two_thirds(counted.nays, counted.yeas, house);
  return counted.yeas > counted.nays;
}

bool is_beyond_doubt(const Campaign& campaign, const Motion& motion) {
  int still_out = 0;
  for (const SeatId seat : the_house(campaign)) {
    if (!motion.votes.contains(seat)) still_out += weight(campaign, motion, seat);
  }
  const auto [yeas, nays] = tally(campaign, motion);
  return carries(campaign, motion, {yeas + still_out, nays}) == carries(campaign, motion, {yeas, nays + still_out});
}

void count_division(Turn& turn, MotionId id) {
  cast_proxies(turn, id);
  if (is_beyond_doubt(*turn, by_id(turn->motions, id))) close_division(turn, id);
}

}  // namespace

bool is_two_thirds(int these, int those, std::size_t members) {
  return these >= 2 * those && 2 * these >= static_cast<int>(members);
}

void count_proxies(Turn& turn) {
  for (const MotionId id : open_motions(*turn)) count_division(turn, id);
}

int votes_of(const Campaign& campaign, SeatId seat) {
  if (campaign.member(seat).stand_in) return 0;
  if (!holds_rank(campaign, seat, Rank::premier)) return 1;
  const auto house = the_house(campaign).size();
  if (house >= 5) return 3;
  return house == 4 ? 2 : 1;
}

std::vector<MotionId> open_motions(const Campaign& campaign) {
  std::vector<MotionId> open;
  for (const Motion& motion : campaign.motions) {
    if (motion.status == MotionStatus::open) open.push_back(motion.id);
  }
  return open;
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
  if (auto objection = check_has_vote(campaign, seat)) return objection;
  if (auto objection = check_pending(campaign, vote.motion)) return objection;
  if (by_id(campaign.motions, vote.motion).status == MotionStatus::open) return {};
  return refuse(Reason::motion_not_called, "Motion {} has not been called. It needs the Prime Minister or a seconder.",
                vote.motion.value);
}

void perform(Turn& turn, SeatId seat, const command::CastVote& vote) {
  const Motion& motion = by_id(turn->motions, vote.motion);
  if (motion.votes.contains(seat) && motion.votes.at(seat) == vote.vote && !motion.proxies.contains(seat)) return;
  turn.emit(event::VoteCast{vote.motion, seat, vote.vote});
  count_division(turn, vote.motion);
}

void abstain_on_open_motions(Turn& turn, SeatId seat) {
  if (turn->member(seat).stand_in || turn->holder_of_vote(seat)) return;
  for (const MotionId id : open_motions(*turn)) {
    if (!by_id(turn->motions, id).votes.contains(seat)) perform(turn, seat, command::CastVote{id, Vote::abstain});
  }
}

void close_division(Turn& turn, MotionId id) {
  const Motion motion = by_id(turn->motions, id);
  const Tally counted = tally(*turn, motion);
  const bool carried = carries(*turn, motion, counted);
  turn.emit(event::MotionSettled{id, carried ? MotionStatus::carried : MotionStatus::failed, counted});
  if (carried) enact_motion(turn, motion);
}

}  // namespace despatch::rules
