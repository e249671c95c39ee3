#include "core/rules/battles/online_rounds.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "core/rules/engine/checks.hpp"

namespace despatch::rules {
namespace {

// `by_post` counts the round itself.
tactics::Stride stride_of(bool live, int by_post) {
  return live ? tactics::Stride::one_turn : tactics::stride_by_post(by_post);
}

Situation situation_of(const Tactics& tables, field::State state, tactics::Stride coming) {
  Situation situation{std::move(state)};
  if (situation.state.finish) return situation;
  const auto advice = [&](Party party) {
    return tactics::suggest_orders(tables, tactics::sight_of(tables, situation.state, party), coming);
  };
  situation.imperial_advice = advice(Party::imperial);
  situation.native_advice = advice(Party::native);
  return situation;
}

const field::Body* own_body(const OnlineField& online, Party party, field::BodyId body) {
  return find_id(online.battle->now.state.host(party).bodies, body);
}

std::optional<SeatId> holder_of(const std::vector<BodyHolder>& holders, field::BodyId body) {
  const auto held = std::ranges::find(holders, body, &BodyHolder::body);
  return held == holders.end() ? std::nullopt : std::optional{held->seat};
}

Objection check_round(const OnlineBattle& battle, int written_for) {
  if (written_for == battle.round()) return {};
  if (written_for < 0 || written_for > battle.round())
    return refuse(Reason::stale_round, "There is no round {} yet. This is round {}.", written_for, battle.round());
  return refuse(Reason::stale_round, "Round {} has been fought. Look at the field again, and write for round {}.",
                written_for, battle.round());
}

}  // namespace

Objection check_online(const OnlineField& online, Commander sender, const command::BattleOrders& orders) {
  if (auto stale = check_round(*online.battle, orders.round)) return stale;
  if (auto objection = tactics::check_orders(*online.tables, online.sight(sender.party), orders.orders))
    return objection;
  const std::vector<BodyHolder> holders = holders_of(online, sender.party);
  for (const field::BodyOrder& order : orders.orders.bodies) {
    if (holder_of(holders, order.body).value_or(sender.seat) != sender.seat)
      return refuse(Reason::not_yours, "A colleague commands one of those bodies. Divide them again to take it over.");
  }
  return {};
}

Objection check_online(const OnlineField& online, Commander /*sender*/, const command::FightLive& live) {
  if (!live.live || may_go_live(*online.battle)) return {};
  return refuse(Reason::too_many, "The battle has used all its rounds. This one runs to the end.");
}

Objection check_online(const OnlineField& /*online*/, Commander /*sender*/, const command::LeaveToOfficers& /*leave*/) {
  return {};
}

Objection check_online(const OnlineField& online, Commander sender, const command::DivideBodies& divide) {
  if (online.battle->round() == 0)
    return refuse(Reason::bad_order, "Deploy the army first, since that may regroup its bodies.");
  std::set<field::BodyId> seen;
  for (const auto& [body, seat] : divide.holders) {
    if (own_body(online, sender.party, body) == nullptr)
      return refuse(Reason::bad_order, "Body {} is not one of yours.", body.value);
    if (!seen.insert(body).second) return refuse(Reason::bad_order, "A body can have only one commander.");
    if (!has(online.people.of(sender.party), seat))
      return refuse(Reason::bad_order, "Give each body to one of your side's commanders who is present.");
  }
  return {};
}

// Where the bodies are divided, what his colleagues have ordered stands beside his own.
Headquarters amended(const OnlineField& online, Commander sender, const command::BattleOrders& orders) {
  Headquarters side = online.battle->side(sender.party);
  const field::Orders earlier = std::exchange(side.orders, orders.orders).value_or(field::Orders{});
  const std::vector<BodyHolder> holders = holders_of(online, sender.party);
  side.senders.insert(sender.seat);
  side.left_to_officers = false;
  if (holders.empty()) return side;
  field::Orders& merged = side.orders.value();
  if (!merged.plan) merged.plan = earlier.plan;
  for (const field::BodyOrder& order : earlier.bodies) {
    const bool is_replaced = holder_of(holders, order.body) == sender.seat ||
                             std::ranges::count(merged.bodies, order.body, &field::BodyOrder::body) > 0;
    if (!is_replaced) merged.bodies.push_back(order);
  }
  std::ranges::sort(merged.bodies, {}, &field::BodyOrder::body);
  return side;
}

Headquarters amended(const OnlineField& online, Commander sender, const command::FightLive& live) {
  Headquarters side = online.battle->side(sender.party);
  side.asks_live = live.live;
  return side;
}

Headquarters amended(const OnlineField& online, Commander sender, const command::LeaveToOfficers& leave) {
  Headquarters side = online.battle->side(sender.party);
  side.left_to_officers = leave.leave;
  return side;
}

Headquarters amended(const OnlineField& online, Commander sender, const command::DivideBodies& divide) {
  Headquarters side = online.battle->side(sender.party);
  side.holders = divide.holders;
  return side;
}

Headquarters out_of_time(const OnlineField& online, Party party) {
  Headquarters side = online.battle->side(party);
  side.asks_live = false;
  const int round = online.battle->round();
  if (std::exchange(side.late_in, round) != round - 1) return side;
  side.left_to_officers = !side.orders;
  std::erase_if(side.holders, [&](const BodyHolder& held) { return !side.senders.contains(held.seat); });
  return side;
}

bool agree_to_live(const Headquarters& imperial, const Headquarters& native, const Commanders& people) {
  const bool imperial_attends = !imperial.left_to_officers && !people.imperial.empty();
  const bool native_attends = !native.left_to_officers && !people.native.empty();
  return (imperial_attends || native_attends) && (!imperial_attends || imperial.asks_live) &&
         (!native_attends || native.asks_live);
}

bool may_go_live(const OnlineBattle& battle) { return battle.rounds_by_post < tactics::rounds_by_post; }

std::optional<event::HeadquartersSet> set_headquarters(const OnlineField& online, Party party, Headquarters wanted) {
  const OnlineBattle& battle = *online.battle;
  if (wanted == battle.side(party)) return {};
  const bool agreed = agree_to_live(party == Party::imperial ? wanted : battle.imperial,
                                    party == Party::native ? wanted : battle.native, online.people);
  const bool live = battle.live || (agreed && may_go_live(battle));
  return event::HeadquartersSet{online.id, party, std::move(wanted), live};
}

std::vector<BodyHolder> holders_of(const OnlineField& online, Party party) {
  std::vector<BodyHolder> holders = online.battle->side(party).holders;
  std::erase_if(holders, [&](const BodyHolder& held) {
    const field::Body* const body = own_body(online, party, held.body);
    return body == nullptr || body->posture >= field::Posture::fleeing || !has(online.people.of(party), held.seat);
  });
  return holders;
}

bool is_ready(const OnlineField& online, Party party) {
  const Headquarters& side = online.battle->side(party);
  const auto has_sent = [&](const BodyHolder& held) { return side.senders.contains(held.seat); };
  return side.left_to_officers || (side.orders && std::ranges::all_of(holders_of(online, party), has_sent));
}

bool is_ready(const OnlineField& online) {
  return is_ready(online, Party::imperial) && is_ready(online, Party::native);
}

bool owes_orders(const OnlineField& online, Commander commander) {
  const Headquarters& side = online.battle->side(commander.party);
  if (side.left_to_officers || side.senders.contains(commander.seat)) return false;
  const std::vector<BodyHolder> holders = holders_of(online, commander.party);
  return holders.empty() ? !side.orders : std::ranges::count(holders, commander.seat, &BodyHolder::seat) > 0;
}

field::Orders advice_for(const OnlineField& online, Commander commander) {
  field::Orders orders = online.battle->now.advice(commander.party);
  const std::vector<BodyHolder> holders = holders_of(online, commander.party);
  std::erase_if(orders.bodies, [&](const field::BodyOrder& order) {
    return holder_of(holders, order.body).value_or(commander.seat) != commander.seat;
  });
  return orders;
}

int rounds_left(const OnlineBattle& battle) {
  return std::max(1, tactics::rounds_by_post - battle.rounds_by_post + (battle.round() == 0 ? 1 : 0));
}

event::OnlineBattleBegan begin_online(const Tactics& tables, BattleId id, const field::Match& match,
                                      const tactics::Plans& plans, const BattleRoller& roll) {
  field::State state = tactics::set_up(tables, match, plans, roll("ground", battle_seed_sides));
  return {id, {situation_of(tables, std::move(state), tactics::stride_by_post(0))}, tactics::engine_edition};
}

std::string round_label(const OnlineBattle& battle) { return fmt::format("round/{}", battle.round()); }

event::RoundFought fight_round(const OnlineField& online, int seed) {
  const OnlineBattle& battle = *online.battle;
  const auto orders_of = [&](Party party) {
    const Headquarters& side = battle.side(party);
    return side.orders.value_or(side.left_to_officers ? battle.now.advice(party) : field::Orders{});
  };
  const bool next_is_live = agree_to_live(battle.imperial, battle.native, online.people) && may_go_live(battle);
  // Going back to post brings a fresh deadline, so it uses up a round. Otherwise each turn could take a day.
  const int by_post = battle.rounds_by_post + ((battle.live && next_is_live) || battle.round() == 0 ? 0 : 1);
  const tactics::Stride stride = stride_of(battle.live, by_post);
  tactics::RoundOrders orders{orders_of(Party::imperial), orders_of(Party::native)};
  tactics::Round round = tactics::play_round(*online.tables, battle.now.state, orders, seed, stride);
  return {.battle = online.id,
          .imperial = std::move(orders.imperial),
          .native = std::move(orders.native),
          .one_turn = stride == tactics::Stride::one_turn,
          .to_the_end = stride == tactics::Stride::to_the_end,
          .edition = tactics::engine_edition,
          .frames = std::move(round.frames),
          .after = situation_of(*online.tables, std::move(round.state), stride_of(next_is_live, by_post + 1)),
          .rounds_by_post = by_post,
          .live = next_is_live};
}

}  // namespace despatch::rules
