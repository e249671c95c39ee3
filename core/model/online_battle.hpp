#pragma once

#include <optional>
#include <set>
#include <vector>

#include "core/model/field_sight.hpp"

// A battle that its commanders fight round by round, in a campaign or as a one-off.
namespace despatch {

// One side's proposal to fight online.
struct OnlineOffer {
  Party by = Party::imperial;
  bool live = false;

  friend bool operator==(const OnlineOffer&, const OnlineOffer&) = default;
};
DESPATCH_FIELDS(OnlineOffer, by, live)

struct BodyHolder {
  field::BodyId body;
  SeatId seat;

  friend bool operator==(const BodyHolder&, const BodyHolder&) = default;
};
DESPATCH_FIELDS(BodyHolder, body, seat)

// What one side's commanders have settled among themselves.
struct Headquarters {
  std::optional<field::Orders> orders;  // These two are of the present round.
  std::set<SeatId> senders;
  std::vector<BodyHolder> holders;  // A body that is not listed takes any commander's order.
  bool left_to_officers = false;
  bool asks_live = false;
  std::optional<int> late_in;  // The last round in which its time ran out.

  friend bool operator==(const Headquarters&, const Headquarters&) = default;
};
DESPATCH_FIELDS(Headquarters, orders, senders, holders, left_to_officers, asks_live, late_in)

// The field as a round opens. The staffs' advice is dear to work out, so that is done once and kept.
struct Situation {
  field::State state;
  field::Orders imperial_advice;
  field::Orders native_advice;

  [[nodiscard]] const field::Orders& advice(Party party) const {
    return party == Party::imperial ? imperial_advice : native_advice;
  }
};
DESPATCH_FIELDS(Situation, state, imperial_advice, native_advice)

struct OnlineBattle {
  Situation now;
  Headquarters imperial;
  Headquarters native;
  bool live = false;                 // The present round is a single turn.
  int rounds_by_post = 0;            // Fought so far, not counting the deployment.
  std::vector<field::Frame> frames;  // Every turn so far, with nothing hidden.
  int last_round_from = 0;           // The first turn of the round before this one.

  [[nodiscard]] int round() const { return now.state.round; }
  Headquarters& side(Party party) { return party == Party::imperial ? imperial : native; }
  [[nodiscard]] const Headquarters& side(Party party) const { return party == Party::imperial ? imperial : native; }
};
DESPATCH_FIELDS(OnlineBattle, now, imperial, native, live, rounds_by_post, frames, last_round_from)

}  // namespace despatch
