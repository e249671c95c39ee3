#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/text/names.hpp"
#include "core/text/words.hpp"
#include "core/view/log/log.hpp"

namespace despatch::view {

// Such a motion has a mover only in name.
bool is_put_by_the_rules(const Motion& motion);

// The log's words for each event. Every kind must be listed here or in `is_unmentioned`, so a new event cannot reach
// the log, or miss it, by accident.
class LogWriter {
 public:
  using Told = std::optional<Notice>;

  explicit LogWriter(const Campaign& before) : campaign_(&before) {}

  // log_house.cpp
  Told operator()(const event::Seated& e) const;

  Told operator()(const event::Annotated& e) const;
  Told operator()(const event::ArticleWritten& e) const;
  Told operator()(const event::ArticleWithdrawn& e) const;
  Told operator()(const event::PositionSet& e) const;
  Told operator()(const event::MonthBegan& e) const;
  Told operator()(const event::WindowOpened& e) const;
  Told operator()(const event::TimeCalled& e) const;
  Told operator()(const event::TimeRanOut& e) const;
  Told operator()(const event::PointsScored& e) const;
  Told operator()(const event::CampaignEnded& e) const;
  Told operator()(const event::Elected& e) const;
  Told operator()(const event::PostTaken& e) const;
  Told operator()(const event::PremierReplaced& e) const;
  Told operator()(const event::SidesTaken& e) const;
  Told operator()(const event::Appointed& e) const;
  Told operator()(const event::MotionMoved& e) const;
  Told operator()(const event::MotionCalled& e) const;
  Told operator()(const event::MotionSettled& e) const;
  Told operator()(const event::Lapsed& e) const;

  // log_club.cpp
  Told operator()(const event::Said& e) const;
  Told operator()(const event::Announced& e) const;
  Told operator()(const event::MemberAdmitted& e) const;
  Told operator()(const event::PacingSet& e) const;
  Told operator()(const event::PauseSet& e) const;
  Told operator()(const event::ClockSet& e) const;
  Told operator()(const event::VoteGiven& e) const;
  Told operator()(const event::AbsenceSet& e) const;
  Told operator()(const event::Corrected& e) const;
  Told operator()(const event::PetitionOpened& e) const;
  Told operator()(const event::PetitionSettled& e) const;
  Told operator()(const event::Rewound& e) const;
  Told operator()(const event::RemovalCounted& e) const;
  Told operator()(const event::StartedAfresh& e) const;
  Told operator()(const event::TrustEnded& e) const;

  // log_empire.cpp
  Told operator()(const event::DeckReshuffled& e) const;
  Told operator()(const event::CardDrawn& e) const;
  Told operator()(const event::CardTold& e) const;
  Told operator()(const event::CardChosen& e) const;
  Told operator()(const event::ObjectiveSettled& e) const;
  Told operator()(const event::Received& e) const;
  Told operator()(const event::EnvoyLost& e) const;
  Told operator()(const event::EnvoyHeld& e) const;
  Told operator()(const event::Annexed& e) const;
  Told operator()(const event::FortBuilt& e) const;
  Told operator()(const event::OutpostsBuilt& e) const;
  Told operator()(const event::RailwayBuilt& e) const;
  Told operator()(const event::DutySet& e) const;
  Told operator()(const event::BudgetSet& e) const;
  Told operator()(const event::AccountsClosed& e) const;
  Told operator()(const event::LevelSet& e) const;
  Told operator()(const event::EnvoyAttacked& e) const;
  Told operator()(const event::EnvoyArrived& e) const;
  Told operator()(const event::UnitsRaised& e) const;
  Told operator()(const event::UnitsRemoved& e) const;
  Told operator()(const event::UnitsMoved& e) const;
  Told operator()(const event::FleetSet& e) const;

  // log_war.cpp
  Told operator()(const event::OutbreakBegan& e) const;
  Told operator()(const event::CapitalOccupied& e) const;
  Told operator()(const event::SuccessRolled& e) const;
  Told operator()(const event::OutbreakEnded& e) const;
  Told operator()(const event::ForcesEntered& e) const;
  Told operator()(const event::LevyRaised& e) const;
  Told operator()(const event::SheetWritten& e) const;
  Told operator()(const event::ArmyMoved& e) const;
  Told operator()(const event::AttacksOrdered& e) const;
  Told operator()(const event::ForceDwindled& e) const;
  Told operator()(const event::SearchesOrdered& e) const;
  Told operator()(const event::QuestionAsked& e) const;
  Told operator()(const event::QuestionAnswered& e) const;
  Told operator()(const event::QuestionRefunded& e) const;
  Told operator()(const event::Searched& e) const;
  Told operator()(const event::Sighted& e) const;
  Told operator()(const event::BattleBegan& e) const;

  // log_names.cpp
  Told operator()(const event::UnitNamed& e) const;
  Told operator()(const event::GeneralNamed& e) const;
  Told operator()(const event::ForceNamed& e) const;

  // log_battles.cpp
  Told operator()(const event::BattleReported& e) const;
  Told operator()(const event::ReportDisputed& e) const;
  Told operator()(const event::DisputeWithdrawn& e) const;
  Told operator()(const event::BattleDecided& e) const;
  Told operator()(const event::OnlineOffered& e) const;
  Told operator()(const event::OnlineBattleBegan& e) const;
  Told operator()(const event::CompanionOpened& e) const;
  Told operator()(const event::CompanionEntryMade& e) const;
  Told operator()(const event::CompanionEntryTakenBack& e) const;

  template <class Kind>
  static constexpr bool is_unmentioned =
      is_one_of<Kind, event::PlansSetAside, event::HeadquartersSet, event::RoundFought, event::Founded,
                event::SetUpSaved, event::Rolled, event::SaidDone, event::SignedOff, event::AskedAgain,
                event::BallotCast, event::VoteCast, event::WorkVoted, event::Charged, event::Remembered,
                event::ForcingSet, event::ForceFought, event::MarchSet, event::FieldOrdersSet, event::UnitsPosted,
                event::UnitStrengthSet, event::SpiesGranted, event::PlanSent, event::ReportAgreed, event::StandInAdded,
                event::MonthServed, event::CardPlayedOut, event::CallSet, event::SiegeSet, event::RevenueBegan,
                event::LoanSet, event::Defected, event::MergingChosen, event::OrganiserNamed, event::Read,
                event::Unseated, event::InstructionsSet, event::PetitionAnswered, event::VoteWithdrawn, event::InPerson,
                event::MenGiven, event::ObjectiveSet, event::PrizeClaimed>;

  template <class Kind>
    requires is_unmentioned<Kind>
  Told operator()(const Kind& /*e*/) const {
    return {};
  }

 private:
  template <class... Arguments>
  [[nodiscard]] Notice tell(Topic topic, fmt::format_string<Arguments...> text, Arguments&&... arguments) const {
    return {.entry = {.kind = topic,
                      .text = fmt::format(text, std::forward<Arguments>(arguments)...),
                      .month = campaign_->month}};
  }
  [[nodiscard]] Notice only(std::vector<SeatId> audience, Notice notice) const;
  [[nodiscard]] Notice for_the_side(AreaId area, Notice notice) const;
  [[nodiscard]] Notice at_the_table(BattleId battle, Entry entry) const;

  // The announcement of a position speaks for its units.
  [[nodiscard]] bool is_deployment() const {
    return campaign_->club.window == WindowId{} || campaign_->window() == Window::set_up;
  }
  [[nodiscard]] const World& world() const { return campaign_->world(); }
  [[nodiscard]] std::string name(SeatId seat) const { return words::lasting_name(*campaign_, seat); }
  // The doer of an act, to begin a sentence: "Alice", or "A bot, for Alice,".
  [[nodiscard]] std::string actor(SeatId seat) const;
  // The same for an act of the Prime Minister's office.
  [[nodiscard]] std::string premier() const;
  [[nodiscard]] const std::string& name(AreaId area) const { return world().area(area).name; }
  [[nodiscard]] std::string name(BoxId box) const { return world().place_name(box); }
  [[nodiscard]] const std::string& side(AreaId area) const { return world().side_of(area).name; }

  const Campaign* campaign_;
};

}  // namespace despatch::view
