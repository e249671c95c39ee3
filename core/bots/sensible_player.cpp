#include "core/bots/battle_plans.hpp"
#include "core/bots/generalship.hpp"
#include "core/bots/government.hpp"
#include "core/bots/opinions.hpp"
#include "core/bots/player.hpp"
#include "core/bots/rebellion.hpp"

namespace despatch::bots {
namespace {

Ballot own_ballot(const SeatContext& context) { return {.candidates = {context.view.me}}; }

// A Prime Minister who will not call a motion says why.
Commands fair_hearing(const SeatContext& context, const Motion& motion) {
  const Opinion opinion = opinion_of(context, motion);
  if (!context.is_premier(context.view.me))
    return opinion.keen ? Commands{command::SecondMotion{motion.id}} : Commands{};
  if (opinion.vote != Vote::nay) return {command::CallMotion{motion.id}};
  return {command::Say{.text = opinion.reason.value(), .motion = motion.id}, command::DeclineMotion{motion.id}};
}

// It is asked about a report only where bots play alone, and then nobody has been at a table.
std::optional<Command> planned_fight(const SeatContext& context, const view::Fight& battle,
                                     std::optional<Party> party) {
  if (!party) return {};
  if (battle.status != BattleStatus::reported)
    return command::QuickBattle{battle.id, chosen_plan(context, battle.engagement, *party)};
  return command::DisputeBattle{battle.id};
}

}  // namespace

const Player& sensible_player() {
  static constexpr Player player{own_ballot,   business,     opinion_of,        fair_hearing,
                                 field_orders, rebel_orders, promising_attacks, planned_fight};
  return player;
}

}  // namespace despatch::bots
