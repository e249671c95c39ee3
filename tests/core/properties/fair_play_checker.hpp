#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "core/model/events.hpp"

namespace despatch::test {

// Judges each decision of a practice campaign of ten seats by the rules page. It keeps its own roll from what the
// people sent, calls no rule, and takes no event's word for who cast a vote.
class FairPlayChecker {
 public:
  // Each is told before the events that it brings about.
  void takes_seat(SeatId seat);
  void leaves(SeatId seat, bool removed, Instant now);
  void sends(SeatId seat, const Command& command);
  void time_passes();

  void see(const Event& event, Instant now);

  [[nodiscard]] const std::set<SeatId>& people() const { return people_; }
  // How often each situation that a ruling is about has come up.
  [[nodiscard]] const std::map<std::string, int>& situations() const { return situations_; }

 private:
  struct Cast {
    Vote vote = Vote::abstain;
    std::optional<SeatId> follows;
    std::optional<bool> by_person;  // Unknown until those whom it follows are recorded.
  };
  struct Division {
    Motion motion;
    std::map<SeatId, Cast> votes;
  };
  struct Fight {
    std::vector<SeatId> natives;
    std::vector<SeatId> officers;
  };

  void note(const auto& /*event*/) {}
  void note(const event::MonthBegan& began);
  void note(const event::WindowOpened& opened);
  void note(const event::PremierReplaced& replaced) { premier_ = replaced.incoming; }
  void note(const event::AbsenceSet& set);
  void note(const event::MotionMoved& moved) { divisions_[moved.motion.id].motion = moved.motion; }
  void note(const event::VoteCast& cast);
  void note(const event::VoteWithdrawn& withdrawn) { divisions_.at(withdrawn.motion).votes.erase(withdrawn.seat); }
  void note(const event::MotionSettled& settled);
  void note(const event::PetitionSettled& settled);
  void note(const event::AccountsClosed& closed) { closing_balance_ = closed.sheet.balance; }
  void note(const event::CampaignEnded& ended);
  void note(const event::BattleBegan& began);
  void note(const event::BattleReported& reported);
  void note(const event::BattleDecided& decided);

  void trace_proxies();
  void judge_ordinary(const Division& division, bool carried);
  [[nodiscard]] Tally peoples_votes(const Division& division, int premiers_votes) const;
  [[nodiscard]] std::optional<SeatId> trustee_of(SeatId seat) const;
  [[nodiscard]] std::set<SeatId> roll() const;
  [[nodiscard]] bool is_club_majority(Tally tally) const;
  void forget_trusts_in(SeatId holder);

  std::set<SeatId> people_;
  std::map<SeatId, Instant> removed_at_;
  std::map<SeatId, std::optional<SeatId>> away_;  // With the deputy.
  std::map<SeatId, SeatId> proxies_;
  std::optional<SeatId> sender_;
  std::optional<Command> sent_;
  Instant now_;

  SeatId premier_{"prime_minister"};
  int months_begun_ = 1;
  std::map<MotionId, Division> divisions_;
  std::map<SeatId, Vote> petition_;
  bool voted_to_end_ = false;
  std::optional<Pounds> closing_balance_;
  std::map<BattleId, Fight> fights_;
  std::set<SeatId> calling_time_;
  std::map<std::string, int> situations_;
};

}  // namespace despatch::test
