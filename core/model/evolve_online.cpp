#include "core/model/events/online.hpp"

namespace despatch {

void evolve(OnlineBattle& battle, const event::HeadquartersSet& set) {
  battle.side(set.party) = set.headquarters;
  battle.live = set.live;
}

void evolve(OnlineBattle& battle, const event::RoundFought& fought) {
  battle.last_round_from = battle.frames.empty() ? 0 : battle.frames.back().turn + 1;
  battle.frames.insert(battle.frames.end(), fought.frames.begin(), fought.frames.end());
  battle.now = fought.after;
  battle.rounds_by_post = fought.rounds_by_post;
  battle.live = fought.live;
  for (Headquarters* const side : {&battle.imperial, &battle.native}) {
    side->orders.reset();
    side->senders.clear();
  }
}

}  // namespace despatch
