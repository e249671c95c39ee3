#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/model/campaign.hpp"

// Elections, posts and motions.
namespace despatch::event {

struct BallotCast {
  SeatId seat;
  Ballot ballot;
};
DESPATCH_FIELDS(BallotCast, seat, ballot)

struct Elected {
  SeatId seat;
  int votes = 0;
  int ballots = 0;
};
DESPATCH_FIELDS(Elected, seat, votes, ballots)

struct PostTaken {
  SeatId seat;
  std::optional<PostId> post;
  std::vector<SideId> sides;
  std::optional<Commission> commission;  // None for a post that is native only.
  std::optional<PostId> serves;
};
DESPATCH_FIELDS(PostTaken, seat, post, sides, commission, serves)

struct StandInAdded {
  SeatId seat;
  std::string name;
};
DESPATCH_FIELDS(StandInAdded, seat, name)

// Where a change of Prime Minister leaves one member.
struct NewPlace {
  SeatId seat;
  std::optional<PostId> post;
  std::optional<PostId> serves;
  std::optional<std::vector<SideId>> due_sides;
};
DESPATCH_FIELDS(NewPlace, seat, post, serves, due_sides)

struct PremierReplaced {
  SeatId outgoing;
  SeatId incoming;
  std::vector<NewPlace> places;
};
DESPATCH_FIELDS(PremierReplaced, outgoing, incoming, places)

struct SidesTaken {
  SeatId seat;
  std::vector<SideId> sides;
};
DESPATCH_FIELDS(SidesTaken, seat, sides)

struct MonthServed {
  SeatId premier;
};
DESPATCH_FIELDS(MonthServed, premier)

struct Appointed {
  Office office = Office::chancellor;
  SeatId seat;
};
DESPATCH_FIELDS(Appointed, office, seat)

struct MotionMoved {
  Motion motion;
  bool renews_deadline = false;  // See `Deadlines::renew`.
};
DESPATCH_FIELDS(MotionMoved, motion, renews_deadline)

struct MotionCalled {
  MotionId motion;
  std::optional<SeatId> seconder;
  bool renews_deadline = false;
};
DESPATCH_FIELDS(MotionCalled, motion, seconder, renews_deadline)

struct VoteCast {
  MotionId motion;
  SeatId seat;
  Vote vote = Vote::abstain;
  std::optional<SeatId> proxy;  // The member to whom he has given it, if he did not vote in person.
  bool by_bot = false;
  std::optional<std::string> reason;
};
DESPATCH_FIELDS(VoteCast, motion, seat, vote, proxy, by_bot, reason)

// Whoever cast it no longer speaks for the seat.
struct VoteWithdrawn {
  MotionId motion;
  SeatId seat;
};
DESPATCH_FIELDS(VoteWithdrawn, motion, seat)

struct MotionSettled {
  MotionId motion;
  MotionStatus status = MotionStatus::lapsed;
  std::optional<Tally> result;
};
DESPATCH_FIELDS(MotionSettled, motion, status, result)

struct WorkVoted {
  Measure work;
};
DESPATCH_FIELDS(WorkVoted, work)

// Something ordered had become illegal. With an audience, only they may know of it.
struct Lapsed {
  std::string what;
  std::string why;
  std::optional<std::vector<SeatId>> audience;
};
DESPATCH_FIELDS(Lapsed, what, why, audience)

}  // namespace despatch::event
