#pragma once

#include "core/model/events/club.hpp"
#include "core/model/events/names.hpp"

namespace despatch {

// The part of `evolve` that applies the club's events.
class ClubEvolution {
 public:
  explicit ClubEvolution(Campaign& campaign) : campaign_(&campaign), club_(&campaign.club) {}

  void operator()(const event::Said& e) const;
  void operator()(const event::Read& e) const;
  void operator()(const event::Announced& /*e*/) const {}
  void operator()(const event::Unseated& e) const;
  void operator()(const event::RemovalCounted& e) const;
  void operator()(const event::StartedAfresh& e) const;
  void operator()(const event::MemberAdmitted& e) const;
  void operator()(const event::PacingSet& e) const;
  void operator()(const event::PauseSet& e) const { club_->paused = e.paused; }
  void operator()(const event::ClockSet& e) const;
  void operator()(const event::InstructionsSet& e) const;
  void operator()(const event::VoteGiven& e) const;
  void operator()(const event::AbsenceSet& e) const;
  void operator()(const event::TrustEnded& e) const;
  void operator()(const event::InPerson& e) const;
  void operator()(const event::GeneralNamed& e) const;
  void operator()(const event::Corrected& e) const;
  void operator()(const event::PetitionOpened& e) const;
  void operator()(const event::PetitionAnswered& e) const { club_->petition.value().votes[e.seat] = e.vote; }
  void operator()(const event::PetitionSettled& e) const;
  void operator()(const event::Rewound& e) const;

 protected:
  void note_window(const PastWindow& opened) const;
  // For a seat that is changing hands.
  void forget_letters_of(SeatId seat) const;
  void outlive_trusts_in(SeatId holder) const;

 private:
  [[nodiscard]] Thread& thread(SeatId seat, Channel channel, std::optional<Addressee> to) const;

  Campaign* campaign_;
  Club* club_;
};

}  // namespace despatch
