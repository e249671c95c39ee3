#pragma once

#include <optional>
#include <vector>

#include "core/model/online_battle.hpp"

// A battle fought online. Each `edition` is that of the engine which fought it.
namespace despatch::event {

// Without `offer` it has been declined or taken back.
struct OnlineOffered {
  BattleId battle;
  std::optional<OnlineOffer> offer;
};
DESPATCH_FIELDS(OnlineOffered, battle, offer)

struct OnlineBattleBegan {
  BattleId battle;
  OnlineBattle online;
  int edition = 0;
};
DESPATCH_FIELDS(OnlineBattleBegan, battle, online, edition)

struct HeadquartersSet {
  BattleId battle;
  Party party = Party::imperial;
  Headquarters headquarters;
  bool live = false;  // The battle's, from now on.
};
DESPATCH_FIELDS(HeadquartersSet, battle, party, headquarters, live)

struct RoundFought {
  BattleId battle;
  field::Orders imperial;
  field::Orders native;
  bool one_turn = false;  // With neither of these it ran until there was something to decide.
  bool to_the_end = false;
  int edition = 0;
  std::vector<field::Frame> frames;
  Situation after;
  int rounds_by_post = 0;  // These two are the battle's, from now on.
  bool live = false;
};
DESPATCH_FIELDS(RoundFought, battle, imperial, native, one_turn, to_the_end, edition, frames, after, rounds_by_post,
                live)

}  // namespace despatch::event

namespace despatch {

void evolve(OnlineBattle& battle, const event::HeadquartersSet& set);
void evolve(OnlineBattle& battle, const event::RoundFought& fought);

}  // namespace despatch
