#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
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
  bool stand_in = false;                         // A bot without a vote, in a place that the club cannot fill.
  std::optional<PostId> serves;                  // The general under whom a member without a post serves.
  std::optional<std::vector<SideId>> due_sides;  // After a change of Prime Minister, once there is peace.
  int months_as_premier = 0;
};
DESPATCH_FIELDS(Member, seat, post, sides, commission, points, stand_in, serves, due_sides, months_as_premier)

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

// Under the last two each member has one vote. See rules/parliament/lobbies.hpp.
enum class Majority : std::uint8_t { simple, two_thirds, two_thirds_to_refuse };
DESPATCH_WORDS(Majority, simple, two_thirds, two_thirds_to_refuse)

struct Tally {
  int yeas = 0;
  int nays = 0;
};
DESPATCH_FIELDS(Tally, yeas, nays)

// The names as they were when a vote was cast.
struct VoterNames {
  std::string name;
  std::optional<std::string> proxy;
};
DESPATCH_FIELDS(VoterNames, name, proxy)

struct Motion {
  static constexpr bool sparse = true;

  MotionId id;
  MotionStatus status = MotionStatus::proposed;
  SeatId mover;
  std::optional<SeatId> seconder;
  std::vector<Measure> measures;
  std::vector<std::string> wording;  // A line for each measure.
  Pounds cost;
  std::map<SeatId, Vote> votes;
  std::optional<Tally> result;
  Majority needs = Majority::simple;
  std::map<SeatId, SeatId> proxies;  // For each vote that followed another member's, whose.
  std::set<SeatId> bots_votes;       // The seats whose vote a bot cast, or whose vote followed a bot's.
  std::optional<std::string> moved_by;
  std::optional<std::string> seconded_by;
  std::map<SeatId, VoterNames> cast_by;
  std::map<SeatId, int> weights;          // Of the votes that count for more than one.
  std::optional<std::string> grounds;     // The mover's reason for it.
  std::map<SeatId, std::string> reasons;  // Those given with votes.
};
DESPATCH_FIELDS(Motion, id, status, mover, seconder, measures, wording, cost, votes, result, needs, proxies, bots_votes,
                moved_by, seconded_by, cast_by, weights, grounds, reasons)

}  // namespace despatch
