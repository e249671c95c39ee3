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
};
DESPATCH_FIELDS(PetitionSettled, status, umpire, rewind)

// The game is as it was when window `to` opened, and that window is open again as `reopened`. See `replay`.
struct Rewound {
  PastWindow to;
  WindowId reopened;
};
DESPATCH_FIELDS(Rewound, to, reopened)

}  // namespace despatch::event
