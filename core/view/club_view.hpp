#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/model/campaign.hpp"

// The sections about the players and their time.
namespace despatch::view {

struct Clock {
  Pacing pacing;
  std::optional<Instant> deadline;
  std::vector<DivisionClose> divisions;  // Each open one that has a deadline.
  bool stretched = false;                // The sitting takes no new motions.
  std::optional<Instant> paused_at;  // The deadlines stand as they did then, and will move on by the pause's length.
  std::optional<Instant> petition;
};
DESPATCH_FIELDS(Clock, pacing, deadline, divisions, stretched, paused_at, petition)

// Talk in which the viewer has a part, or once had.
struct Conversation {
  Channel channel = Channel::house;
  std::optional<Addressee> to;
  std::string title;
  std::vector<SeatId> hearers;  // Empty for the House, and where he may no longer speak.
  int heard = 0;
  int unread = 0;
  int exchanged = 0;  // How many of the latest letters are with the seat's present holder.
};
DESPATCH_FIELDS(Conversation, channel, to, title, hearers, heard, unread, exchanged)

struct Affairs {
  std::optional<Petition> petition;  // Its votes include those that follow a deputy's or a proxy's.
  std::vector<SeatId> petition_voters;
  std::vector<PastWindow> windows;  // Those to which the club could rewind.
  std::optional<std::string> umpire;
  int roll = 0;                               // How many count in a club matter.
  int votes_needed = 0;                       // To carry one. It also needs two votes for each that is against it.
  std::vector<MotionId> club_matters;         // Among this month's motions.
  std::map<SeatId, Instant> removals;         // The seats that are on the roll but cannot vote, and until when.
  std::map<SeatId, SeatId> petition_proxies;  // For each vote that follows another member's, whose.
};
DESPATCH_FIELDS(Affairs, petition, petition_voters, windows, umpire, roll, votes_needed, club_matters, removals,
                petition_proxies)

struct SentPlan {
  BattleId battle;
  Plan plan;
};
DESPATCH_FIELDS(SentPlan, battle, plan)

// The secrets that no other section has room for.
struct UmpiresPapers {
  std::map<SeatId, Ballot> ballots;
  std::vector<SentPlan> plans;
};
DESPATCH_FIELDS(UmpiresPapers, ballots, plans)

Clock clock_of(const Campaign& campaign);
std::vector<Conversation> conversations_of(const Campaign& campaign, SeatId viewer,
                                           const std::vector<Conversation>& councils);
Affairs affairs_of(const Campaign& campaign);
UmpiresPapers umpires_papers(const Campaign& campaign);

}  // namespace despatch::view
