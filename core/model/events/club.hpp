#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/model/campaign.hpp"

// The players, their talk and their time.
namespace despatch::event {

struct Said {
  SeatId seat;
  Channel channel = Channel::house;
  std::string text;
  std::optional<Addressee> to;
  std::optional<std::vector<SeatId>> audience;  // With the speaker. Everyone when absent.
  std::optional<MotionId> motion;
};
DESPATCH_FIELDS(Said, seat, channel, text, to, audience, motion)

struct Read {
  SeatId seat;
  Channel channel = Channel::house;
  std::optional<Addressee> to;
  int through = 0;
};
DESPATCH_FIELDS(Read, seat, channel, to, through)

// What the whole club must be told, whatever each has asked to hear.
struct Announced {
  std::string text;
};
DESPATCH_FIELDS(Announced, text)

// A bot keeps the seat. What was the person's own goes with him.
struct Unseated {
  SeatId seat;
  bool dismisses_umpire = false;
};
DESPATCH_FIELDS(Unseated, seat, dismisses_umpire)

// A seat from which the organiser removed somebody is on the club's roll until then. Without `until` it has come off.
struct RemovalCounted {
  SeatId seat;
  std::optional<Instant> until;
};
DESPATCH_FIELDS(RemovalCounted, seat, until)

// A latecomer has none of the points, or months as Prime Minister, that a bot gained in his seat.
struct StartedAfresh {
  SeatId seat;
};
DESPATCH_FIELDS(StartedAfresh, seat)

// A new seat, or a stand-in's that gains a vote.
struct MemberAdmitted {
  Member member;
};
DESPATCH_FIELDS(MemberAdmitted, member)

struct PacingSet {
  Pacing pacing;
  bool restarts_clocks = false;
};
DESPATCH_FIELDS(PacingSet, pacing, restarts_clocks)

struct PauseSet {
  bool paused = false;
};
DESPATCH_FIELDS(PauseSet, paused)

enum class ClockChange : std::uint8_t { routine, reminded, extended, given_back, stretched };
DESPATCH_WORDS(ClockChange, routine, reminded, extended, given_back, stretched)
DESPATCH_STORED_AS(ClockChange, "event::Winding")

struct ClockSet {
  Deadlines deadlines;
  ClockChange why = ClockChange::routine;
  std::optional<Minutes> by;
};
DESPATCH_FIELDS(ClockSet, deadlines, why, by)

struct InstructionsSet {
  SeatId seat;
  Instructions instructions;
};
DESPATCH_FIELDS(InstructionsSet, seat, instructions)

struct VoteGiven {
  SeatId seat;
  std::optional<SeatId> to;
};
DESPATCH_FIELDS(VoteGiven, seat, to)

struct AbsenceSet {
  SeatId seat;
  std::optional<Absence> absence;
};
DESPATCH_FIELDS(AbsenceSet, seat, absence)

enum class Trust : std::uint8_t { proxy, deputy };
DESPATCH_WORDS(Trust, proxy, deputy)

// The one to whom `seat` gave it is no longer there to hold it.
struct TrustEnded {
  SeatId seat;
  Trust trust = Trust::proxy;
  SeatId holder;
};
DESPATCH_FIELDS(TrustEnded, seat, trust, holder)

// The events from this one to the next of its kind are an absent member's own doing, and not his bot's.
struct InPerson {
  std::optional<SeatId> seat;
};
DESPATCH_FIELDS(InPerson, seat)

// Money and units change by the events that follow it.
struct Corrected {
  Correction correction;
  std::string wording;
  std::string reason;
};
DESPATCH_FIELDS(Corrected, correction, wording, reason)

struct PetitionOpened {
  Petition petition;
};
DESPATCH_FIELDS(PetitionOpened, petition)

struct PetitionAnswered {
  SeatId seat;
  Vote vote = Vote::abstain;
};
DESPATCH_FIELDS(PetitionAnswered, seat, vote)

struct PetitionSettled {
  MotionStatus status = MotionStatus::failed;
  std::optional<request::NameUmpire> umpire;
  std::optional<WindowId> rewind;  // Is due from now on.
  bool deletes = false;
  std::optional<Tally> result;
  int needed = 0;  // The votes that would carry it against that result's nays.
};
DESPATCH_FIELDS(PetitionSettled, status, umpire, rewind, deletes, result, needed)

// The game is as it was when window `to` opened, and that window is open again as `reopened`. See `replay`.
struct Rewound {
  PastWindow to;
  WindowId reopened;
  bool rolls_afresh = false;  // In the months after that window's.
};
DESPATCH_FIELDS(Rewound, to, reopened, rolls_afresh)

}  // namespace despatch::event
