#pragma once

#include "core/model/articles.hpp"
#include "core/model/events/calendar.hpp"
#include "core/model/events/cards.hpp"
#include "core/model/events/club.hpp"
#include "core/model/events/empire.hpp"
#include "core/model/events/house.hpp"
#include "core/model/events/names.hpp"
#include "core/model/events/online.hpp"
#include "core/model/events/opening.hpp"
#include "core/model/events/politics.hpp"
#include "core/model/events/war.hpp"
#include "core/model/one_of.hpp"

// Facts, as they are stored. They carry every result, so that applying one needs no rule and no die.
namespace despatch::event {

struct EventKinds {
  using Kinds =
      KindList<Seated, Said, Annotated, Founded, Rolled, MonthBegan, WindowOpened, SaidDone, SignedOff, AskedAgain,
               TimeCalled, TimeRanOut, PointsScored, CampaignEnded, BallotCast, Elected, PostTaken, Appointed,
               MotionMoved, MotionCalled, VoteCast, MotionSettled, WorkVoted, Lapsed, DeckReshuffled, CardDrawn,
               BudgetSet, Charged, AccountsClosed, LevelSet, EnvoyAttacked, EnvoyArrived, Remembered, ForcingSet,
               OutbreakBegan, CapitalOccupied, SuccessRolled, OutbreakEnded, LevyRaised, SheetWritten, ArmyMoved,
               AttacksOrdered, ForceFought, ForceDwindled, UnitsRaised, UnitsRemoved, MarchSet, FieldOrdersSet,
               SearchesOrdered, UnitsMoved, UnitsPosted, UnitStrengthSet, FleetSet, SpiesGranted, QuestionAsked,
               QuestionAnswered, QuestionRefunded, Searched, Sighted, BattleBegan, PlanSent, BattleReported,
               ReportAgreed, ReportDisputed, DisputeWithdrawn, PlansSetAside, BattleDecided, StandInAdded,
               PremierReplaced, SidesTaken, MonthServed, CardPlayedOut, CardTold, CallSet, SiegeSet, RevenueBegan,
               Received, LoanSet, EnvoyLost, EnvoyHeld, Annexed, Defected, DutySet, FortBuilt, OutpostsBuilt,
               RailwayBuilt, MergingChosen, CompanionOpened, CompanionEntryMade, CompanionEntryTakenBack, OnlineOffered,
               OnlineBattleBegan, HeadquartersSet, RoundFought, OrganiserNamed, Read, Announced, Unseated,
               MemberAdmitted, PacingSet, PauseSet, ClockSet, InstructionsSet, VoteGiven, AbsenceSet, Corrected,
               PetitionOpened, PetitionAnswered, PetitionSettled, Rewound, VoteWithdrawn, RemovalCounted, StartedAfresh,
               TrustEnded, InPerson, UnitNamed, GeneralNamed, ForceNamed, SetUpSaved, PositionSet, ForcesEntered,
               CardChosen, MenGiven, ObjectiveSet, ObjectiveSettled, PrizeClaimed, ArticleWritten, ArticleWithdrawn>;
};

}  // namespace despatch::event

namespace despatch {

using Event = OneOf<event::EventKinds>;

// Applies a fact to the campaign.
void evolve(Campaign& campaign, const Event& event);

}  // namespace despatch
