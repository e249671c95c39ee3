#include "core/view/battles/online_view.hpp"

#include <fmt/format.h>

#include <utility>

namespace despatch::view {

Field field_of(const rules::OnlineField& online, std::optional<Party> party, std::string title) {
  const OnlineBattle& battle = *online.battle;
  Field known{.battle = online.id,
              .title = std::move(title),
              .sight = online.sight(party),
              .rounds_left = battle.now.state.finish ? 0 : rules::rounds_left(battle),
              .live = battle.live,
              .last_round_from = battle.last_round_from};
  for (const Party each : {Party::imperial, Party::native}) {
    if (battle.side(each).asks_live && rules::may_go_live(battle)) known.live_asked.insert(each);
    if (rules::is_ready(online, each)) known.orders_in.insert(each);
  }
  if (!party) return known;
  known.my_orders = battle.side(*party).orders;
  known.left_to_officers = battle.side(*party).left_to_officers;
  known.holders = rules::holders_of(online, *party);
  known.commanders = online.people.of(*party);
  known.against_bot = online.people.of(other(*party)).empty();
  return known;
}

std::vector<Action> online_actions(const rules::OnlineField& online, rules::Commander commander,
                                   const std::string& title) {
  const OnlineBattle& battle = *online.battle;
  if (battle.now.state.finish) return {};
  const Headquarters& side = battle.side(commander.party);
  const std::vector<SeatId>& people = online.people.of(commander.party);
  std::vector<Action> actions{{battle.round() == 0
                                   ? fmt::format("Deploy your army at {}", title)
                                   : fmt::format("Give your orders for round {} at {}", battle.round(), title),
                               rules::owes_orders(online, commander),
                               command::BattleOrders{online.id, battle.round(), rules::advice_for(online, commander)}}};
  if (rules::may_go_live(battle)) {
    actions.push_back({side.asks_live ? "Go back to fighting by post" : "Ask to fight live, turn by turn", false,
                       command::FightLive{online.id, !side.asks_live}});
  }
  actions.push_back({side.left_to_officers ? "Take command again" : "Leave the rest to your officers", false,
                     command::LeaveToOfficers{online.id, !side.left_to_officers}});
  if (people.size() > 1 && battle.round() > 0) {
    actions.push_back({"Divide the bodies between you", false,
                       command::DivideBodies{online.id, rules::holders_of(online, commander.party)},
                       Choices{.seats = people}});
  }
  return actions;
}

Answer route_of(const rules::OnlineField& online, rules::Commander commander, const field::Orders& orders) {
  const field::Sight sight = online.sight(commander.party);
  // Not the command's check, so that he can see where his colleagues' orders lead too.
  if (auto objection = tactics::check_orders(*online.tables, sight, orders)) return *std::move(objection);
  BattleRoute found{tactics::routes_of(*online.tables, sight, orders)};
  if (sight.round == 0) found.sight = tactics::sight_after(*online.tables, sight, orders);
  return found;
}

BattleReplay replay_so_far(const rules::OnlineField& online, std::optional<Party> party, std::string title) {
  const field::State& state = online.battle->now.state;
  const std::vector<field::Frame>& frames = online.battle->frames;
  if (!state.finish)
    return {online.id, std::move(title), state.match, state.layout,
            tactics::frames_seen_by(state.layout, frames, party)};
  return whole_replay(online.id, std::move(title),
                      {state.match, state.layout, state.imperial.plan, state.native.plan, frames, *state.finish});
}

BattleReplay whole_replay(BattleId battle, std::string title, field::Replay replay) {
  return {battle,
          std::move(title),
          std::move(replay.match),
          std::move(replay.layout),
          std::move(replay.frames),
          replay.imperial_plan,
          replay.native_plan,
          replay.finish};
}

}  // namespace despatch::view
