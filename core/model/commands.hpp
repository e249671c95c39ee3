#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "core/model/articles.hpp"
#include "core/model/battle.hpp"
#include "core/model/club_commands.hpp"
#include "core/model/companion_entries.hpp"
#include "core/model/house.hpp"
#include "core/model/naming_commands.hpp"
#include "core/model/natives.hpp"
#include "core/model/one_of.hpp"
#include "core/model/opening_commands.hpp"

// What a seat may send. Each names the window, motion, question or battle that it was written for.
namespace despatch::command {

// The Secretary's note in the minutes.
struct Annotate {
  std::string text;
};
DESPATCH_FIELDS(Annotate, text)

// In a native window `area` signs off one side; without it, every side that the seat leads.
struct Done {
  WindowId window;
  std::optional<AreaId> area;
};
DESPATCH_FIELDS(Done, window, area)

struct CallTime {
  WindowId window;
};
DESPATCH_FIELDS(CallTime, window)

struct CastBallot {
  WindowId window;
  std::vector<SeatId> candidates;
  std::vector<PostId> posts;
};
DESPATCH_FIELDS(CastBallot, window, candidates, posts)

struct Appoint {
  Office office = Office::chancellor;
  SeatId seat;
};
DESPATCH_FIELDS(Appoint, office, seat)

// Replaces the side's order sheet. With `revision` it is refused if the sheet has changed since.
struct NativeOrders {
  WindowId window;
  AreaId area;
  std::vector<NativeOrder> orders;
  std::optional<int> revision;
};
DESPATCH_FIELDS(NativeOrders, window, area, orders, revision)

struct TableMotion {
  WindowId window;
  std::vector<Measure> measures;
  std::optional<std::string> reason;
};
DESPATCH_FIELDS(TableMotion, window, measures, reason)

struct ProposeMotion {
  WindowId window;
  std::vector<Measure> measures;
  std::optional<std::string> reason;
};
DESPATCH_FIELDS(ProposeMotion, window, measures, reason)

struct CallMotion {
  MotionId motion;
};
DESPATCH_FIELDS(CallMotion, motion)

struct DeclineMotion {
  MotionId motion;
};
DESPATCH_FIELDS(DeclineMotion, motion)

struct SecondMotion {
  MotionId motion;
};
DESPATCH_FIELDS(SecondMotion, motion)

struct WithdrawMotion {
  MotionId motion;
};
DESPATCH_FIELDS(WithdrawMotion, motion)

struct CastVote {
  MotionId motion;
  Vote vote = Vote::abstain;
  std::optional<std::string> reason;
};
DESPATCH_FIELDS(CastVote, motion, vote, reason)

struct AskSpy {
  WindowId window;
  AreaId area;
  Question question;
};
DESPATCH_FIELDS(AskSpy, window, area, question)

struct AnswerSpy {
  QuestionId question;
  bool answer = false;
};
DESPATCH_FIELDS(AnswerSpy, question, answer)

// An officer's own march inside an area in arms.
struct OrderMarch {
  WindowId window;
  AreaId area;
  measure::March march;
};
DESPATCH_FIELDS(OrderMarch, window, area, march)

// Takes back officers' orders to these units.
struct CancelMarch {
  WindowId window;
  AreaId area;
  std::set<UnitId> units;
};
DESPATCH_FIELDS(CancelMarch, window, area, units)

// Replaces the standing list of boxes to search.
struct OrderSearch {
  WindowId window;
  AreaId area;
  std::set<BoxId> boxes;
};
DESPATCH_FIELDS(OrderSearch, window, area, boxes)

// Replaces the side's list of boxes to attack.
struct Attack {
  WindowId window;
  AreaId area;
  std::set<BoxId> boxes;
};
DESPATCH_FIELDS(Attack, window, area, boxes)

// In these four the Imperial side may say whether its short units are to be merged or refilled (§11.5).
struct QuickBattle {
  BattleId battle;
  Plan plan;
  std::optional<bool> merge_short_units;
};
DESPATCH_FIELDS(QuickBattle, battle, plan, merge_short_units)

// Offers to fight online, or accepts the other side's offer. A plan for a quick battle declines one.
struct FightOnline {
  BattleId battle;
  std::optional<bool> live;
  std::optional<bool> merge_short_units;
};
DESPATCH_FIELDS(FightOnline, battle, live, merge_short_units)

struct ReportBattle {
  BattleId battle;
  BattleResult result;
  std::optional<bool> merge_short_units;
};
DESPATCH_FIELDS(ReportBattle, battle, result, merge_short_units)

// Repeats the result, so that a report amended meanwhile is not confirmed unseen.
struct ConfirmBattle {
  BattleId battle;
  BattleResult result;
  std::optional<bool> merge_short_units;
};
DESPATCH_FIELDS(ConfirmBattle, battle, result, merge_short_units)

struct DisputeBattle {
  BattleId battle;
  std::optional<std::string> reason;
};
DESPATCH_FIELDS(DisputeBattle, battle, reason)

// The report then waits for an answer again.
struct WithdrawDispute {
  BattleId battle;
};
DESPATCH_FIELDS(WithdrawDispute, battle)

// The organiser's or a neutral member's last word on a disputed battle.
struct SettleBattle {
  BattleId battle;
  BattleResult result;
};
DESPATCH_FIELDS(SettleBattle, battle, result)

// Sets out the battle's forces in the table companion.
struct OpenTable {
  BattleId battle;
};
DESPATCH_FIELDS(OpenTable, battle)

// `dice` are the players' own, in the order in which the entry wants them. Without them the server rolls.
struct EnterAtTable {
  BattleId battle;
  int turn = 0;
  CompanionEntry entry;
  std::optional<std::vector<int>> dice;
  std::optional<int> seen;  // The number of the last entry that the sender had seen when he began this one.
};
DESPATCH_FIELDS(EnterAtTable, battle, turn, entry, dice, seen)

struct TakeBack {
  BattleId battle;
  int entry = 0;  // Its number, which must be the latest.
};
DESPATCH_FIELDS(TakeBack, battle, entry)

// Replaces what the sender has ordered in this round of an online battle.
struct BattleOrders {
  BattleId battle;
  int round = 0;
  field::Orders orders;
};
DESPATCH_FIELDS(BattleOrders, battle, round, orders)

// While both sides ask for it, every turn is a round.
struct FightLive {
  BattleId battle;
  bool live = false;
};
DESPATCH_FIELDS(FightLive, battle, live)

// The side then takes its staff's advice in each round for which it has sent nothing, and nobody waits for it.
struct LeaveToOfficers {
  BattleId battle;
  bool leave = false;
};
DESPATCH_FIELDS(LeaveToOfficers, battle, leave)

// Replaces the side's list. A round then waits for each commander who is on it.
struct DivideBodies {
  BattleId battle;
  std::vector<BodyHolder> holders;
};
DESPATCH_FIELDS(DivideBodies, battle, holders)

// The umpire's. The card is announced now, and falls as next month opens. With none he takes his choice back.
struct PlayCard {
  WindowId window;
  std::optional<CardId> card;
};
DESPATCH_FIELDS(PlayCard, window, card)

}  // namespace despatch::command

namespace despatch {

struct CommandKinds {
  using Kinds =
      KindList<command::Say, command::Annotate, command::Done, command::CallTime, command::CastBallot, command::Appoint,
               command::NativeOrders, command::TableMotion, command::ProposeMotion, command::CallMotion,
               command::DeclineMotion, command::SecondMotion, command::WithdrawMotion, command::CastVote,
               command::AskSpy, command::AnswerSpy, command::OrderMarch, command::CancelMarch, command::OrderSearch,
               command::Attack, command::QuickBattle, command::ReportBattle, command::ConfirmBattle,
               command::DisputeBattle, command::WithdrawDispute, command::SettleBattle, command::OpenTable,
               command::EnterAtTable, command::TakeBack, command::FightOnline, command::BattleOrders,
               command::FightLive, command::LeaveToOfficers, command::DivideBodies, command::MarkRead,
               command::SetPacing, command::SetPaused, command::Extend, command::SetStandingOrders, command::GiveVote,
               command::GoAway, command::ComeBack, command::Correct, command::OpenPetition, command::AnswerPetition,
               command::WithdrawPetition, command::NameUnit, command::NameGeneral, command::NameForce,
               command::SaveSetUp, command::AnnouncePosition, command::EnterForces, command::PlayCard,
               command::WriteArticle, command::WithdrawArticle>;
};
using Command = OneOf<CommandKinds>;

}  // namespace despatch
