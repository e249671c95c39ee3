#include <fmt/format.h>

#include <algorithm>

#include "core/bots/player.hpp"
#include "core/bots/random_motions.hpp"

namespace despatch::bots {
namespace {

Ballot any_ballot(const SeatContext& context) {
  Ballot ballot{.candidates = {context.pick("candidate", context.view.members).seat}};
  const Post post = context.pick("post", context.world.scenario().posts);
  if (post.rank != Rank::premier) ballot.posts = {post.id};
  return ballot;
}

// An early end and a refused loan stop the campaign, so they are kept rare.
Opinion any_vote(const SeatContext& context, const Motion& motion) {
  const int die = context.roll(fmt::format("vote/{}", motion.id.value), 6);
  if (die == 1) return {Vote::abstain};
  return {.vote = die == 2 ? Vote::nay : Vote::yea, .keen = die > 2};
}

Commands any_hearing(const SeatContext& context, const Motion& motion) {
  const int die = context.roll(fmt::format("hear/{}", motion.id.value), 8);
  if (!context.is_premier(context.view.me)) return die == 1 ? Commands{command::SecondMotion{motion.id}} : Commands{};
  return {die <= 4 ? Command{command::CallMotion{motion.id}} : Command{command::DeclineMotion{motion.id}}};
}

std::set<BoxId> some_of(const SeatContext& context, std::string_view label, const std::set<BoxId>& boxes) {
  std::set<BoxId> chosen = boxes;
  std::erase_if(chosen, [&](BoxId box) { return context.one_in(fmt::format("{}/{}", label, box.text()), 2); });
  return chosen;
}

Commands any_orders(const SeatContext& context) {
  const bool idle = context.one_in("idle", 20);
  const auto is_granted = [&](const view::Politics& area) {
    return area.rising && area.rising->spies_granted.contains(context.view.me);
  };
  if (!idle && context.view.commands.empty() && std::ranges::none_of(context.view.politics, is_granted)) return {};
  Commands orders;
  for (const view::Action& action : context.actions()) {
    const view::Choices choices = action.choices.value_or(view::Choices{});
    const Overloaded vary{
        [&](command::OrderMarch& order) {
          const std::string label = fmt::format("march/{}", order.area.text());
          order.march = {random_units(context, label, choices.units),
                         context.pick(label, context.world.boxes_of(order.area)), true,
                         context.one_in(label + "/outside", 4)};
          return context.one_in(label + "/any", 2);
        },
        [&](command::OrderSearch& order) {
          order.boxes = some_of(context, "search", order.boxes);
          return true;
        },
        [&](command::AskSpy& ask) {
          ask.question = random_question(context, choices.boxes);
          return true;
        },
        [&](command::Appoint& appoint) {
          appoint.seat = context.pick(action.label, choices.seats);
          return idle;
        },
        [&]<class Kind>(Kind&) {
          return is_one_of<Kind, command::Say, command::Annotate, command::CallTime, command::WithdrawMotion> && idle &&
                 context.one_in(action.label, 2);
        }};
    visit(
        [&](auto order) {
          if (vary(order)) orders.emplace_back(std::move(order));
        },
        action.suggestion);
  }
  return orders;
}

std::vector<NativeOrder> any_native_orders(const SeatContext& context, const view::NativeSide& side) {
  std::vector<NativeOrder> orders;
  const auto attempt = [&](const NativeOrder& order) {
    orders.push_back(order);
    if (!context.allows(command::NativeOrders{context.window(), side.area, orders})) orders.pop_back();
  };
  for (const Force& force : side.army.forces) {
    const std::string label = fmt::format("{}/{}/", side.area.text(), force.id.value);
    const int die = context.roll(label + "order", 6);
    if (die == 1) attempt(order::Split{force.id, percent_of(force.strength, 50)});
    if (die == 2) attempt(order::Merge{force.id, context.pick(label + "into", side.army.forces).id});
    if (die > 3) attempt(order::March{force.id, context.pick(label + "to", context.reach(side.area, force.id))});
    if (context.one_in(label + "occupy", 2)) attempt(order::Occupy{force.id});
  }
  const std::string muster = fmt::format("{}/muster", side.area.text());
  if (!context.one_in(muster + "/left", 3))
    attempt(order::Deploy{context.pick(muster, context.world.boxes_of(side.area))});
  return orders;
}

std::set<BoxId> any_attacks(const SeatContext& context, const view::NativeSide& side) {
  for (const view::Action& action : context.actions()) {
    const auto* const attack = get_if<command::Attack>(&action.suggestion);
    if (attack == nullptr || attack->area != side.area) continue;
    const view::Choices& choices = action.choices.value();
    std::set<BoxId> boxes = some_of(context, "attack", {choices.boxes.begin(), choices.boxes.end()});
    while (std::ssize(boxes) > choices.most.value()) boxes.erase(boxes.begin());
    return boxes;
  }
  return {};
}

std::optional<Command> any_fight(const SeatContext& context, const view::Fight& battle, std::optional<Party> party) {
  const std::string label = fmt::format("battle/{}/", battle.id.value);
  BattleResult result{.victor =
                          context.pick<Victor>(label + "victor", {Victor::imperial, Victor::native, Victor::draw})};
  for (const auto& [arm, figures] : percent_of(battle.engagement.natives, 10))
    result.native_losses[arm] = {.killed = figures, .wounded = figures};
  if (!party) {
    if (battle.status != BattleStatus::disputed || !context.one_in(label + "settle", 4)) return {};
    return command::SettleBattle{battle.id, result};
  }
  const bool merge = context.one_in(label + "merge", 2);
  if (battle.status == BattleStatus::reported) {
    if (context.one_in(label + "dispute", 2)) return command::DisputeBattle{battle.id};
    return command::ConfirmBattle{battle.id, battle.report.value().result, merge};
  }
  if (const command::WithdrawDispute withdraw{battle.id};
      context.one_in(label + "withdraw", 2) && context.allows(withdraw))
    return withdraw;
  command::ReportBattle report{battle.id, result, merge};
  if (battle.status == BattleStatus::unfought && context.one_in(label + "report", 12) && context.allows(report))
    return report;
  if (context.one_in(label + "online", 30))
    return command::FightOnline{battle.id, context.one_in(label + "live", 4), merge};
  return command::QuickBattle{
      battle.id,
      {context.pick(label + "tactic", tactics_of(*party)),
       context.pick<BreakOff>(label + "break_off", {BreakOff::quarter, BreakOff::half, BreakOff::never})},
      merge};
}

}  // namespace

const Player& random_player() {
  static constexpr Player player{any_ballot, random_motion,     any_vote,    any_hearing,
                                 any_orders, any_native_orders, any_attacks, any_fight};
  return player;
}

}  // namespace despatch::bots
