#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "core/model/campaign.hpp"

// Natives, spies, searches and battles.
namespace despatch::event {

struct Defected {
  AreaId area;
  std::map<TroopId, Figures> troops;
  Army army;
};
DESPATCH_FIELDS(Defected, area, troops, army)

struct LevyRaised {
  AreaId area;
  std::vector<int> dice;
  Strength strength;
  std::optional<Strength> turned_away;  // Of `strength`, because the army is as large as its side's may be.
};
DESPATCH_FIELDS(LevyRaised, area, dice, strength, turned_away)

struct SheetWritten {
  AreaId area;
  OrderSheet sheet;
};
DESPATCH_FIELDS(SheetWritten, area, sheet)

struct ArmyMoved {
  AreaId area;
  Army army;
};
DESPATCH_FIELDS(ArmyMoved, area, army)

struct AttacksOrdered {
  AreaId area;
  SeatId seat;
  std::set<BoxId> boxes;
};
DESPATCH_FIELDS(AttacksOrdered, area, seat, boxes)

// A force as a battle left it. One with no figures is gone.
struct ForceFought {
  AreaId area;
  Force force;
};
DESPATCH_FIELDS(ForceFought, area, force)

struct ForceDwindled {
  AreaId area;
  ForceId force;
  std::optional<int> die;  // Of attrition. Absent for sickness.
  Strength lost;
};
DESPATCH_FIELDS(ForceDwindled, area, force, die, lost)

struct SpiesGranted {
  AreaId area;
  SeatId officer;
  int left = 0;
};
DESPATCH_FIELDS(SpiesGranted, area, officer, left)

struct QuestionAsked {
  Enquiry enquiry;
};
DESPATCH_FIELDS(QuestionAsked, enquiry)

struct QuestionAnswered {
  QuestionId question;
  bool answer = false;
};
DESPATCH_FIELDS(QuestionAnswered, question, answer)

struct QuestionRefunded {
  QuestionId question;
};
DESPATCH_FIELDS(QuestionRefunded, question)

struct Searched {
  BoxId box;
  int die = 0;
};
DESPATCH_FIELDS(Searched, box, die)

struct Sighted {
  AreaId area;
  Sighting sighting;
};
DESPATCH_FIELDS(Sighted, area, sighting)

struct BattleBegan {
  BattleId id;
  Engagement engagement;
  std::vector<ForceId> forces;
};
DESPATCH_FIELDS(BattleBegan, id, engagement, forces)

struct PlanSent {
  BattleId battle;
  Party party = Party::imperial;
  Plan plan;
};
DESPATCH_FIELDS(PlanSent, battle, party, plan)

struct PlansSetAside {
  BattleId battle;
  std::set<Party> parties;
};
DESPATCH_FIELDS(PlansSetAside, battle, parties)

struct MergingChosen {
  BattleId battle;
  bool merge = false;
};
DESPATCH_FIELDS(MergingChosen, battle, merge)

struct BattleReported {
  BattleId battle;
  Report report;
  bool renews_deadline = false;
  bool clears_plans = false;
  bool at_deadline = false;  // Nobody sent it: it is the companion's result, which both sides have still to answer.
};
DESPATCH_FIELDS(BattleReported, battle, report, renews_deadline, clears_plans, at_deadline)

struct ReportAgreed {
  BattleId battle;
  Party party = Party::imperial;
};
DESPATCH_FIELDS(ReportAgreed, battle, party)

struct ReportDisputed {
  BattleId battle;
  SeatId seat;
  bool renews_deadline = false;
  std::optional<std::string> reason;
};
DESPATCH_FIELDS(ReportDisputed, battle, seat, renews_deadline, reason)

struct DisputeWithdrawn {
  BattleId battle;
  SeatId seat;
  bool renews_deadline = false;
};
DESPATCH_FIELDS(DisputeWithdrawn, battle, seat, renews_deadline)

struct BattleDecided {
  BattleId battle;
  BattleResult result;
  std::string account;             // How the result was reached.
  std::vector<std::string> story;  // The rest is of a battle that the engine fought.
  std::optional<field::Replay> replay;
  std::optional<int> edition;
};
DESPATCH_FIELDS(BattleDecided, battle, result, account, story, replay, edition)

struct CompanionOpened {
  BattleId battle;
  Tabletop table;
  bool clears_plans = false;
};
DESPATCH_FIELDS(CompanionOpened, battle, table, clears_plans)
DESPATCH_STORED_AS(CompanionOpened, "event::TableOpened")

struct CompanionEntryMade {
  BattleId battle;
  Reckoning reckoning;
  Change change;
  std::optional<Throw> thrown;
};
DESPATCH_FIELDS(CompanionEntryMade, battle, reckoning, change, thrown)
DESPATCH_STORED_AS(CompanionEntryMade, "event::TableEntered")

struct CompanionEntryTakenBack {
  BattleId battle;
  SeatId seat;
};
DESPATCH_FIELDS(CompanionEntryTakenBack, battle, seat)
DESPATCH_STORED_AS(CompanionEntryTakenBack, "event::TakenBack")

}  // namespace despatch::event
