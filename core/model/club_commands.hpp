#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/model/petitions.hpp"
#include "core/model/standing_orders.hpp"
#include "core/model/talk.hpp"

// Commands about the players and their time, rather than the game.
namespace despatch::command {

struct Say {
  Channel channel = Channel::house;
  std::string text;
  std::optional<Addressee> to;     // For any channel but the House.
  std::optional<MotionId> motion;  // The one that a speech in the House is about.
};
DESPATCH_FIELDS(Say, channel, text, to, motion)

// `through` is the conversation's `heard` as the reader saw it.
struct MarkRead {
  Channel channel = Channel::house;
  std::optional<Addressee> to;
  int through = 0;
};
DESPATCH_FIELDS(MarkRead, channel, to, through)

// The open window starts its time afresh, if the change bears on it.
struct SetPacing {
  Pacing pacing;
};
DESPATCH_FIELDS(SetPacing, pacing)

struct SetPaused {
  bool paused = false;
};
DESPATCH_FIELDS(SetPaused, paused)

struct Extend {
  WindowId window;
  Minutes minutes;
};
DESPATCH_FIELDS(Extend, window, minutes)

// Replaces them all.
struct SetStandingOrders {
  std::vector<StandingOrder> orders;
};
DESPATCH_FIELDS(SetStandingOrders, orders)

// Without `to` he takes it back.
struct GiveVote {
  std::optional<SeatId> to;
};
DESPATCH_FIELDS(GiveVote, to)

struct GoAway {
  Instant until;
  std::optional<SeatId> deputy;
};
DESPATCH_FIELDS(GoAway, until, deputy)

struct ComeBack {};
DESPATCH_FIELDS(ComeBack)

// One that would end the campaign becomes a petition.
struct Correct {
  Correction correction;
  std::string reason;
};
DESPATCH_FIELDS(Correct, correction, reason)

struct OpenPetition {
  Request request;
  std::string reason;
};
DESPATCH_FIELDS(OpenPetition, request, reason)

struct AnswerPetition {
  PetitionId petition;
  Vote vote = Vote::abstain;
};
DESPATCH_FIELDS(AnswerPetition, petition, vote)

struct WithdrawPetition {
  PetitionId petition;
};
DESPATCH_FIELDS(WithdrawPetition, petition)

}  // namespace despatch::command
