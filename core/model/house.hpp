#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/model/measures.hpp"

namespace despatch {

struct Commission {
  int year = 0;
  int precedence = 0;  // 1 for the most senior member.
};
DESPATCH_FIELDS(Commission, year, precedence)

struct Member {
  SeatId seat;
  std::optional<PostId> post;
  std::vector<SideId> sides;
  std::optional<Commission> commission;
  int points = 0;
};
DESPATCH_FIELDS(Member, seat, post, sides, commission, points)

enum class Office : std::uint8_t { chancellor, secretary };
DESPATCH_WORDS(Office, chancellor, secretary)

// Both lists are in order of preference, and may stop short.
struct Ballot {
  std::vector<SeatId> candidates;
  std::vector<PostId> posts;
};
DESPATCH_FIELDS(Ballot, candidates, posts)

enum class Vote : std::uint8_t { yea, nay, abstain };
DESPATCH_WORDS(Vote, yea, nay, abstain)

enum class MotionStatus : std::uint8_t { proposed, declined, open, carried, failed, withdrawn, lapsed };
DESPATCH_WORDS(MotionStatus, proposed, declined, open, carried, failed, withdrawn, lapsed)

struct Tally {
  int yeas = 0;
  int nays = 0;
};
DESPATCH_FIELDS(Tally, yeas, nays)

struct Motion {
  MotionId id;
  MotionStatus status = MotionStatus::proposed;
  SeatId mover;
  std::optional<SeatId> seconder;
  std::vector<Measure> measures;
  std::vector<std::string> wording;  // A line for each measure.
  Pounds cost;
  std::map<SeatId, Vote> votes;
  std::optional<Tally> result;
};
DESPATCH_FIELDS(Motion, id, status, mover, seconder, measures, wording, cost, votes, result)

}  // namespace despatch
