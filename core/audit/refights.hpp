#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/model/events.hpp"
#include "core/model/world.hpp"

namespace despatch::audit {

// What the record has said of a battle before it is fought.
struct Meeting {
  const Engagement* engagement;
  // The plan that a side sent, or else the one of those that its roll draws.
  std::function<Plan(Party, const std::vector<Plan>&)> plan_of;
};

// Fights each of the engine's battles again, from its forces, its orders and the true seeds. Each function says what is
// wrong with its event. A battle that an earlier edition of the engine fought cannot be fought again, and stands.
class Refights {
 public:
  using Problem = std::optional<std::string>;

  Refights(const Scenario& scenario, const Settings& settings)
      : scenario_(&scenario), settings_(&settings), tables_(&scenario.tactics) {}

  Problem begin(const Meeting& meeting, const event::OnlineBattleBegan& began, int seed);
  Problem play(const event::RoundFought& fought, int seed);
  Problem end_online(const event::BattleDecided& decided);
  Problem fight_quickly(const Meeting& meeting, const event::BattleDecided& decided, int seed);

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

  Problem check_match(const Meeting& meeting, const field::Match& match, Plan imperial, Plan native);

  const Scenario* scenario_;
  const Settings* settings_;
  const Tactics* tables_;
  std::shared_ptr<const World> world_;  // Made for the first battle.
  std::map<BattleId, Progress> online_;
  int battles_ = 0;
  int battles_on_trust_ = 0;
  bool has_named_an_edition_ = false;
};

}  // namespace despatch::audit
