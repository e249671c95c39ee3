#include <fmt/format.h>
#include "core/bots/generalship.hpp"
#include "core/bots/government.hpp"
#include "core/bots/odds.hpp"
#include "core/bots/player.hpp"
#include "core/bots/rebellion.hpp"
#include "core/rules/battles/battlefield.hpp"
#include "core/tactics/battle/quick_battle.hpp"

namespace despatch::bots {
namespace {

Ballot own_ballot(const SeatContext& context) { return {.candidates = {context.view.me}}; }

// Only the Prime Minister has a programme, and he needs no help with it.
std::optional<Command> no_hearing(const SeatContext& context, const Motion& motion) {
  if (!context.is_premier(context.view.me)) return {};
  return command::DeclineMotion{motion.id};
}

// It is asked about a report only where bots play alone, and then nobody has been at a table.
std::optional<Command> planned_fight(const SeatContext& context, const view::Fight& battle,
                                     std::optional<Party> party) {
  if (!party) return {};
  if (battle.status != BattleStatus::reported)
    return command::QuickBattle{
        battle.id, context.pick(fmt::format("battle/{}/plan", battle.engagement.box.text()),
                                tactics::good_plans(context.world.scenario().tactics,
                                                    rules::match_of(context.world, battle.engagement), *party))};
  return command::DisputeBattle{battle.id};
}

}  // namespace

const Player& sensible_player() {
  static constexpr Player player{own_ballot,   programme,      considered_vote,   no_hearing,
                                 field_orders, massing_orders, promising_attacks, planned_fight};
  return player;
}

}  // namespace despatch::bots
