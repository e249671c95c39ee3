#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/model/events.hpp"

namespace despatch::audit {

// Fights each of the engine's battles again, from its forces, its orders and the true seeds. Each function says what is
// wrong with its event. A battle that an earlier edition of the engine fought cannot be fought again, and stands.
class Refights {
 public:
  using Problem = std::optional<std::string>;

  explicit Refights(const Tactics& tables) : tables_(&tables) {}

  Problem begin(const Engagement& engagement, const event::OnlineBattleBegan& began, int seed);
  Problem play(const event::RoundFought& fought, int seed);
  Problem end_online(const event::BattleDecided& decided);
  Problem fight_quickly(const Engagement& engagement, const event::BattleDecided& decided, int seed);

  // The round that an online battle has reached.
  [[nodiscard]] std::optional<int> round_of(BattleId battle) const;
  void forget_unfinished() { online_.clear(); }
  [[nodiscard]] int battles() const { return battles_; }
  // Quick battles that name no edition, and came before any battle that does.
  [[nodiscard]] int battles_on_trust() const { return battles_on_trust_; }

 private:
  struct Progress {
    field::State state;
    std::vector<field::Frame> frames;
    int round = 0;
    bool is_followed = false;  // The engine has reached `state` itself, and so can be trusted with it.
  };

  const Tactics* tables_;
  std::map<BattleId, Progress> online_;
  int battles_ = 0;
  int battles_on_trust_ = 0;
  bool has_named_an_edition_ = false;
};

}  // namespace despatch::audit
