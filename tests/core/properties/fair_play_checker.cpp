#include "tests/core/properties/fair_play_checker.hpp"

#include <doctest/doctest.h>

#include <algorithm>

namespace despatch::test {
namespace {

constexpr int months_in_the_term = 6;
constexpr Seconds thirty_days{30 * 24 * 3600};

bool has_two_thirds(Tally tally) { return tally.yeas > 0 && 3 * tally.yeas >= 2 * (tally.yeas + tally.nays); }

}  // namespace

void FairPlayChecker::forget_trusts_in(SeatId holder) {
  std::erase_if(proxies_, [&](const auto& given) { return given.second == holder; });
  for (auto& [seat, deputy] : away_) {
    if (deputy == holder) deputy.reset();
  }
}

void FairPlayChecker::takes_seat(SeatId seat) {
  time_passes();
  forget_trusts_in(seat);
  people_.insert(seat);
  removed_at_.erase(seat);  // It is always the same person who comes back.
}

void FairPlayChecker::leaves(SeatId seat, bool removed, Instant now) {
  time_passes();
  forget_trusts_in(seat);
  people_.erase(seat);
  away_.erase(seat);
  proxies_.erase(seat);
  if (removed) removed_at_[seat] = now;
  const auto drop_his_vote = [&](auto& votes, Vote his) {
    if (!removed || his != Vote::nay) votes.erase(seat);
  };
  if (petition_.contains(seat)) drop_his_vote(petition_, petition_.at(seat));
  for (auto& [id, division] : divisions_) {
    if (division.votes.contains(seat)) drop_his_vote(division.votes, division.votes.at(seat).vote);
  }
}

void FairPlayChecker::sends(SeatId seat, const Command& command) {
  time_passes();
  sender_ = seat;
  sent_ = command;
  if (const auto* give = get_if<command::GiveVote>(&command)) {
    proxies_.erase(seat);
    if (give->to) proxies_[seat] = *give->to;
  }
  if (const auto* leave = get_if<command::GoAway>(&command)) {
    CHECK((!leave->deputy || !away_.contains(*leave->deputy)));
    for (auto& [absent, deputy] : away_) {
      if (deputy == seat) deputy.reset();
    }
    away_[seat] = leave->deputy && people_.contains(*leave->deputy) ? leave->deputy : std::nullopt;
  }
  if (const auto* answer = get_if<command::AnswerPetition>(&command)) petition_[seat] = answer->vote;
  if (holds_alternative<command::CallTime>(command)) calling_time_.insert(seat);
}

void FairPlayChecker::time_passes() {
  trace_proxies();
  sender_.reset();
  sent_.reset();
}

void FairPlayChecker::see(const Event& event, Instant now) {
  now_ = now;
  if (!holds_alternative<event::VoteCast>(event) && !holds_alternative<event::VoteWithdrawn>(event)) trace_proxies();
  visit([this](const auto& each) { this->note(each); }, event);
}

void FairPlayChecker::note(const event::MonthBegan& /*began*/) {
  CHECK_FALSE(voted_to_end_);
  ++months_begun_;
  closing_balance_.reset();
  divisions_.clear();
}

void FairPlayChecker::note(const event::WindowOpened& /*opened*/) { calling_time_.clear(); }

void FairPlayChecker::note(const event::AbsenceSet& set) {
  if (!set.absence) away_.erase(set.seat);
}

std::optional<SeatId> FairPlayChecker::trustee_of(SeatId seat) const {
  if (away_.contains(seat) && away_.at(seat)) return away_.at(seat);
  return proxies_.contains(seat) ? std::optional{proxies_.at(seat)} : std::nullopt;
}

void FairPlayChecker::note(const event::VoteCast& cast) {
  Cast& recorded = divisions_.at(cast.motion).votes[cast.seat] = {cast.vote, cast.proxy};
  if (cast.proxy) {
    CHECK((cast.proxy == trustee_of(cast.seat)));
    return;
  }
  const auto* const own = sent_ ? get_if<command::CastVote>(&*sent_) : nullptr;
  recorded.by_person = sender_ == cast.seat && own != nullptr && own->motion == cast.motion && own->vote == cast.vote;
  if (*recorded.by_person) sent_.reset();
}

void FairPlayChecker::trace_proxies() {
  for (auto& [id, division] : divisions_) {
    for (auto& [seat, cast] : division.votes) {
      if (!cast.follows || (cast.by_person && cast.follows != trustee_of(seat))) continue;
      const Cast* source = &cast;
      for (int links = 0; links < 10 && source->follows && division.votes.contains(*source->follows); ++links)
        source = &division.votes.at(*source->follows);
      cast.by_person = source->by_person.value_or(false);
    }
  }
}

std::set<SeatId> FairPlayChecker::roll() const {
  std::set<SeatId> seats = people_;
  for (const auto& [seat, at] : removed_at_) {
    if (since(at, now_) < thirty_days) seats.insert(seat);
  }
  return seats;
}

bool FairPlayChecker::is_club_majority(Tally tally) const {
  return has_two_thirds(tally) && 2 * tally.yeas > std::ssize(roll());
}

Tally FairPlayChecker::peoples_votes(const Division& division, int premiers_votes) const {
  Tally tally;
  for (const auto& [seat, cast] : division.votes) {
    if (cast.by_person != true || cast.vote == Vote::abstain || !roll().contains(seat)) continue;
    (cast.vote == Vote::yea ? tally.yeas : tally.nays) += seat == premier_ ? premiers_votes : 1;
  }
  return tally;
}

void FairPlayChecker::judge_ordinary(const Division& division, bool carried) {
  const auto [yeas, nays] = peoples_votes(division, 3);
  const bool among_bots = std::ssize(people_) - std::ssize(away_) <= 5;
  if (nays > yeas) {
    CHECK_FALSE(carried);
    if (among_bots) ++situations_["the people oppose a motion among bots"];
  }
  if (nays == 0 && peoples_votes(division, 1).yeas >= 2) {
    CHECK(carried);
    if (among_bots) ++situations_["the people agree on a motion among bots"];
  }
}

void FairPlayChecker::note(const event::MotionSettled& settled) {
  if (!settled.result) return;
  const Division& division = divisions_.at(settled.motion);
  const bool carried = settled.status == MotionStatus::carried;
  const Tally people = peoples_votes(division, 1);
  const bool has_a_bare_majority = people.yeas > people.nays && !carried;
  CAPTURE(division.motion.wording.at(0));
  if (holds<measure::EndCampaign>(division.motion.measures)) {
    CHECK(carried == is_club_majority(people));
    voted_to_end_ = voted_to_end_ || carried;
    if (carried) ++situations_["an early end is carried"];
    if (has_a_bare_majority && !away_.empty()) ++situations_["a majority fails to end it while members are away"];
  } else if (holds<measure::NoConfidence>(division.motion.measures)) {
    CHECK((!carried || has_two_thirds(people)));
    if (carried) ++situations_["no confidence is carried"];
    if (has_a_bare_majority) ++situations_["a majority fails to carry no confidence"];
  } else if (division.motion.needs == Majority::simple) {
    judge_ordinary(division, carried);
  }
  divisions_.erase(settled.motion);
}

void FairPlayChecker::note(const event::PetitionSettled& settled) {
  Tally tally;
  for (SeatId voter : roll()) {
    for (int links = 0; links < 10 && !petition_.contains(voter); ++links) voter = trustee_of(voter).value_or(voter);
    if (petition_.contains(voter) && petition_.at(voter) != Vote::abstain)
      ++(petition_.at(voter) == Vote::yea ? tally.yeas : tally.nays);
  }
  petition_.clear();
  if (settled.status != MotionStatus::carried && settled.status != MotionStatus::failed) return;
  CHECK((settled.status == MotionStatus::carried) == is_club_majority(tally));
  ++situations_[is_club_majority(tally) ? "a petition is carried" : "a petition is refused"];
  if (roll() != people_) ++situations_["a removed member's seat counts"];
}

void FairPlayChecker::note(const event::CampaignEnded& ended) {
  REQUIRE(closing_balance_.has_value());
  CHECK((ended.outcome.ending == Ending::bankruptcy) == (*closing_balance_ < Pounds{}));
  if (ended.outcome.ending == Ending::term_served) CHECK((voted_to_end_ || months_begun_ == months_in_the_term));
}

void FairPlayChecker::note(const event::BattleBegan& began) {
  fights_[began.id] = {began.engagement.native_commanders, began.engagement.imperial_commanders};
}

void FairPlayChecker::note(const event::BattleReported& reported) {
  calling_time_.clear();
  const auto is_present = [&](SeatId seat) { return people_.contains(seat) && !away_.contains(seat); };
  if (std::ranges::none_of(fights_.at(reported.battle).officers, is_present))
    ++situations_["a report is made against a side with nobody present"];
}

// Only the natives report here, and only a quick battle has a story.
void FairPlayChecker::note(const event::BattleDecided& decided) {
  if (!decided.story.empty()) return;
  const auto is_outsider = [&](SeatId seat) { return !has(fights_.at(decided.battle).natives, seat); };
  const bool is_confirmed = sent_ && holds_alternative<command::ConfirmBattle>(*sent_) && is_outsider(*sender_);
  const bool is_out_of_time = !sender_ || std::ranges::any_of(calling_time_, is_outsider);
  CHECK((is_confirmed || is_out_of_time || std::ranges::none_of(people_, is_outsider)));
  ++situations_[is_confirmed ? "an outsider confirms a report" : "silence confirms a report"];
}

}  // namespace despatch::test
