#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <variant>
#include <vector>

#include "core/model/campaign.hpp"
#include "core/model/commands.hpp"

// Facts, as they are stored. They carry every result, so that applying one needs no rule and no die.
namespace despatch::event {

// The club.

struct Seated {
  SeatId seat;
  std::string name;
  bool bot = false;
};
DESPATCH_FIELDS(Seated, seat, name, bot)

struct Said {
  SeatId seat;
  Channel channel = Channel::house;
  std::string text;
};
DESPATCH_FIELDS(Said, seat, channel, text)

struct Annotated {
  SeatId seat;
  std::string text;
};
DESPATCH_FIELDS(Annotated, seat, text)

// The calendar.

struct Founded {
  Month month;
  std::vector<SeatId> seats;
  std::map<AreaId, bool> independent;
  BoxId fleet;
};
DESPATCH_FIELDS(Founded, month, seats, independent, fleet)

struct Rolled {
  std::string label;
  int sides = 0;
  int face = 0;
};
DESPATCH_FIELDS(Rolled, label, sides, face)

struct MonthBegan {
  Month month;
};
DESPATCH_FIELDS(MonthBegan, month)

struct WindowOpened {
  WindowId id;
  Window window = Window::election;
  std::set<AreaId> asked;
};
DESPATCH_FIELDS(WindowOpened, id, window, asked)

struct SaidDone {
  SeatId seat;
};
DESPATCH_FIELDS(SaidDone, seat)

struct SignedOff {
  AreaId area;
  SeatId seat;
};
DESPATCH_FIELDS(SignedOff, area, seat)

struct AskedAgain {
  std::vector<SeatId> seats;
};
DESPATCH_FIELDS(AskedAgain, seats)

struct TimeCalled {
  SeatId seat;
};
DESPATCH_FIELDS(TimeCalled, seat)

struct TimeRanOut {};
DESPATCH_FIELDS(TimeRanOut)

struct PointsScored {
  std::vector<SeatId> seats;
  int points = 0;
  std::string reason;
};
DESPATCH_FIELDS(PointsScored, seats, points, reason)

struct CampaignEnded {
  Outcome outcome;
};
DESPATCH_FIELDS(CampaignEnded, outcome)

// The House.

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
  Commission commission;
  std::optional<PostId> serves;
};
DESPATCH_FIELDS(PostTaken, seat, post, sides, commission, serves)

struct StandInAdded {
  SeatId seat;
  std::string name;
};
DESPATCH_FIELDS(StandInAdded, seat, name)

// They exchange posts now, and fall due to exchange sides.
struct PremierReplaced {
  SeatId outgoing;
  SeatId incoming;
};
DESPATCH_FIELDS(PremierReplaced, outgoing, incoming)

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
};
DESPATCH_FIELDS(MotionMoved, motion)

struct MotionCalled {
  MotionId motion;
  std::optional<SeatId> seconder;
};
DESPATCH_FIELDS(MotionCalled, motion, seconder)

struct VoteCast {
  MotionId motion;
  SeatId seat;
  Vote vote = Vote::abstain;
};
DESPATCH_FIELDS(VoteCast, motion, seat, vote)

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

// Cards and money.

struct DeckReshuffled {};
DESPATCH_FIELDS(DeckReshuffled)

struct CardDrawn {
  CardId card;
};
DESPATCH_FIELDS(CardDrawn, card)

struct CardPlayedOut {
  CardId card;
};
DESPATCH_FIELDS(CardPlayedOut, card)

// What a card did, where no other event says it.
struct CardTold {
  std::string text;
};
DESPATCH_FIELDS(CardTold, text)

struct CallSet {
  std::optional<Call> call;
};
DESPATCH_FIELDS(CallSet, call)

struct SiegeSet {
  std::optional<Siege> siege;
};
DESPATCH_FIELDS(SiegeSet, siege)

struct RevenueBegan {
  CardId card;
  Pounds sum;
};
DESPATCH_FIELDS(RevenueBegan, card, sum)

struct Received {
  Receipt receipt;
};
DESPATCH_FIELDS(Received, receipt)

struct LoanSet {
  std::optional<Loan> loan;
};
DESPATCH_FIELDS(LoanSet, loan)

struct BudgetSet {
  int die = 0;
  Pounds budget;
};
DESPATCH_FIELDS(BudgetSet, die, budget)

// A negative count is a refund.
struct Charged {
  Charge charge;
};
DESPATCH_FIELDS(Charged, charge)

struct AccountsClosed {
  ExpenseSheet sheet;
};
DESPATCH_FIELDS(AccountsClosed, sheet)

// Politics.

struct LevelSet {
  AreaId area;
  int level = 0;
  Attacks attacks = Attacks::none;
  std::optional<PoliticalRoll> roll;
};
DESPATCH_FIELDS(LevelSet, area, level, attacks, roll)

struct EnvoyAttacked {
  AreaId area;
  int die = 0;
  std::optional<Month> successor_due;  // Absent if he escaped.
};
DESPATCH_FIELDS(EnvoyAttacked, area, die, successor_due)

// By a card.
struct EnvoyLost {
  AreaId area;
  Month successor_due;
};
DESPATCH_FIELDS(EnvoyLost, area, successor_due)

struct EnvoyHeld {
  AreaId area;
  std::optional<Pounds> ransom;  // Absent when he is freed.
};
DESPATCH_FIELDS(EnvoyHeld, area, ransom)

struct Annexed {
  AreaId area;
  std::optional<Pounds> revenue;
};
DESPATCH_FIELDS(Annexed, area, revenue)

struct EnvoyArrived {
  AreaId area;
};
DESPATCH_FIELDS(EnvoyArrived, area)

// Something that bears on the area's next roll.
struct Remembered {
  AreaId area;
  Cause cause = Cause::bribed;
};
DESPATCH_FIELDS(Remembered, area, cause)

struct ForcingSet {
  AreaId area;
  bool forcing = false;
};
DESPATCH_FIELDS(ForcingSet, area, forcing)

struct OutbreakBegan {
  AreaId area;
};
DESPATCH_FIELDS(OutbreakBegan, area)

struct CapitalOccupied {
  AreaId area;
  Party party = Party::imperial;
};
DESPATCH_FIELDS(CapitalOccupied, area, party)

struct Invaded {
  AreaId area;
};
DESPATCH_FIELDS(Invaded, area)

struct SuccessRolled {
  AreaId area;
  Party party = Party::imperial;
  std::vector<Success> successes;
  std::vector<int> dice;
  int level = 0;
};
DESPATCH_FIELDS(SuccessRolled, area, party, successes, dice, level)

// With no victor the uprising dispersed.
struct OutbreakEnded {
  AreaId area;
  std::optional<Party> victor;
  bool independent = false;
};
DESPATCH_FIELDS(OutbreakEnded, area, victor, independent)

// Natives.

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
};
DESPATCH_FIELDS(LevyRaised, area, dice, strength)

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

// Imperial forces.

struct UnitsRaised {
  std::vector<Unit> units;
};
DESPATCH_FIELDS(UnitsRaised, units)

enum class Fate : std::uint8_t { disbanded, destroyed, merged, defected, drowned, sickened, released };
DESPATCH_WORDS(Fate, disbanded, destroyed, merged, defected, drowned, sickened, released)

struct UnitsRemoved {
  std::set<UnitId> units;
  Fate fate = Fate::disbanded;
};
DESPATCH_FIELDS(UnitsRemoved, units, fate)

// With no destination the march is over.
struct MarchSet {
  std::set<UnitId> units;
  std::optional<Destination> destination;
};
DESPATCH_FIELDS(MarchSet, units, destination)

struct FieldOrdersSet {
  AreaId area;
  std::vector<FieldOrder> orders;
};
DESPATCH_FIELDS(FieldOrdersSet, area, orders)

struct SearchesOrdered {
  AreaId area;
  SeatId seat;
  std::set<BoxId> boxes;
};
DESPATCH_FIELDS(SearchesOrdered, area, seat, boxes)

struct UnitsMoved {
  std::set<UnitId> units;
  Position position;
  bool ordered_out = false;
};
DESPATCH_FIELDS(UnitsMoved, units, position, ordered_out)

struct DutySet {
  std::set<UnitId> units;
  std::optional<Duty> duty;
};
DESPATCH_FIELDS(DutySet, units, duty)

struct FortBuilt {
  BoxId box;
  FortSize size = FortSize::small;
};
DESPATCH_FIELDS(FortBuilt, box, size)

struct OutpostsBuilt {
  RegionId region;
  int count = 0;
};
DESPATCH_FIELDS(OutpostsBuilt, region, count)

struct RailwayBuilt {
  Railway railway;
};
DESPATCH_FIELDS(RailwayBuilt, railway)

struct UnitsPosted {
  std::set<UnitId> units;
  std::optional<TheatreId> theatre;
};
DESPATCH_FIELDS(UnitsPosted, units, theatre)

struct UnitStrengthSet {
  UnitId unit;
  Figures figures;
};
DESPATCH_FIELDS(UnitStrengthSet, unit, figures)

struct FleetSet {
  Fleet fleet;
};
DESPATCH_FIELDS(FleetSet, fleet)

// Spies.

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

// Searches and battles.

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

struct MergingChosen {
  BattleId battle;
  bool merge = false;
};
DESPATCH_FIELDS(MergingChosen, battle, merge)

struct BattleReported {
  BattleId battle;
  Report report;
};
DESPATCH_FIELDS(BattleReported, battle, report)

struct ReportAgreed {
  BattleId battle;
  Party party = Party::imperial;
};
DESPATCH_FIELDS(ReportAgreed, battle, party)

struct ReportDisputed {
  BattleId battle;
  SeatId seat;
};
DESPATCH_FIELDS(ReportDisputed, battle, seat)

struct BattleDecided {
  BattleId battle;
  BattleResult result;
  std::string account;  // How the result was reached.
};
DESPATCH_FIELDS(BattleDecided, battle, result, account)

using Any =
    std::variant<Seated, Said, Annotated, Founded, Rolled, MonthBegan, WindowOpened, SaidDone, SignedOff, AskedAgain,
                 TimeCalled, TimeRanOut, PointsScored, CampaignEnded, BallotCast, Elected, PostTaken, Appointed,
                 MotionMoved, MotionCalled, VoteCast, MotionSettled, WorkVoted, Lapsed, DeckReshuffled, CardDrawn,
                 BudgetSet, Charged, AccountsClosed, LevelSet, EnvoyAttacked, EnvoyArrived, Remembered, ForcingSet,
                 OutbreakBegan, CapitalOccupied, Invaded, SuccessRolled, OutbreakEnded, LevyRaised, SheetWritten,
                 ArmyMoved, AttacksOrdered, ForceFought, ForceDwindled, UnitsRaised, UnitsRemoved, MarchSet,
                 FieldOrdersSet, SearchesOrdered, UnitsMoved, UnitsPosted, UnitStrengthSet, FleetSet, SpiesGranted,
                 QuestionAsked, QuestionAnswered, QuestionRefunded, Searched, Sighted, BattleBegan, PlanSent,
                 BattleReported, ReportAgreed, ReportDisputed, BattleDecided, StandInAdded, PremierReplaced, SidesTaken,
                 MonthServed, CardPlayedOut, CardTold, CallSet, SiegeSet, RevenueBegan, Received, LoanSet, EnvoyLost,
                 EnvoyHeld, Annexed, Defected, DutySet, FortBuilt, OutpostsBuilt, RailwayBuilt, MergingChosen>;

}  // namespace despatch::event

namespace despatch {

using Event = event::Any;

// Applies a fact to the campaign.
void evolve(Campaign& campaign, const Event& event);

}  // namespace despatch
