#include "core/rules/battles/online_battles.hpp"

#include <algorithm>

#include "core/model/matching.hpp"
#include "core/rules/battles/battles.hpp"
#include "core/rules/battles/quick_battles.hpp"
#include "core/rules/engine/checks.hpp"

namespace despatch::rules {
namespace {

int roll_for(Turn& turn, BattleId id, const std::string& label, int sides) {
  return turn.roll(fmt::format("battle/{}/{}", by_id(turn->battles, id).engagement.box, label), sides);
}

void take_the_field(Turn& turn, BattleId id, const OnlineOffer& answer) {
  const Battle battle = by_id(turn->battles, id);
  const field::Match match = match_of(turn->world(), battle.engagement);
  event::OnlineBattleBegan began =
      begin_online(turn->scenario().tactics, id, match, draw_plans(turn, battle, match),
                   [&](const std::string& label, int sides) { return roll_for(turn, id, label, sides); });
  OnlineBattle& online = began.online;
  for (const OnlineOffer& offer : {battle.online_offer.value(), answer}) online.side(offer.by).asks_live = offer.live;
  online.live = agree_to_live(online.imperial, online.native, people_commanding(*turn, battle));
  turn.emit(std::move(began));
  // Calls of time that were made before the field was seen cannot count against the deployment.
  if (!turn->session.calling_time.empty()) turn.emit(event::AskedAgain{});
}

void fight_present_round(Turn& turn, BattleId id) {
  const int seed = roll_for(turn, id, round_label(by_id(turn->battles, id).online.value()), battle_seed_sides);
  turn.emit(fight_round(online_field(*turn, by_id(turn->battles, id)), seed));
  const OnlineBattle& online = by_id(turn->battles, id).online.value();
  if (online.now.state.finish) {
    decide_by_engine(turn, id, tactics::verdict_of(turn->scenario().tactics, online.now.state, online.frames),
                     "online");
  } else if (!turn->session.calling_time.empty()) {
    turn.emit(event::AskedAgain{});
  }
}

}  // namespace

Objection check(const Campaign& campaign, SeatId seat, const command::FightOnline& fight) {
  if (auto objection = check_commands(campaign, seat, fight.battle)) return objection;
  return check_open_to_the_server(by_id(campaign.battles, fight.battle));
}

void perform(Turn& turn, SeatId seat, const command::FightOnline& fight) {
  choose_merging(turn, seat, fight.battle, fight.merge_short_units);
  const Battle& battle = by_id(turn->battles, fight.battle);
  const OnlineOffer offer{party_of(*turn, battle, seat).value(), fight.live.value_or(false)};
  if (battle.online_offer && battle.online_offer->by != offer.by) return take_the_field(turn, fight.battle, offer);
  if (battle.online_offer != offer) turn.emit(event::OnlineOffered{fight.battle, offer});
}

Objection check_commands_online(const Campaign& campaign, SeatId seat, BattleId id) {
  if (auto objection = check_commands(campaign, seat, id)) return objection;
  if (by_id(campaign.battles, id).online) return {};
  return refuse(Reason::not_online, "Battle {} is not being fought online. Both sides must first agree to that.",
                id.value);
}

void fight_ready_rounds(Turn& turn) {
  for (std::size_t at = 0; at < turn->battles.size(); ++at) {
    while (turn->battles[at].online && is_ready(online_field(*turn, turn->battles[at])))
      fight_present_round(turn, turn->battles[at].id);
  }
}

void call_time_on_round(Turn& turn, BattleId id) {
  for (const Party party : {Party::imperial, Party::native}) {
    const OnlineField online = online_field(*turn, by_id(turn->battles, id));
    if (is_ready(online, party)) continue;
    if (auto set = set_headquarters(online, party, out_of_time(online, party))) turn.emit(std::move(*set));
  }
  fight_present_round(turn, id);
}

bool has_online_battle(const Campaign& campaign) {
  return std::ranges::any_of(campaign.battles, [](const Battle& battle) { return battle.online.has_value(); });
}

}  // namespace despatch::rules
