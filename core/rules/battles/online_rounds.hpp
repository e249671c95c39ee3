#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/model/commands.hpp"
#include "core/model/events/online.hpp"
#include "core/model/lookup.hpp"
#include "core/model/refusal.hpp"
#include "core/tactics/battle/engine.hpp"

// The rounds of an online battle, whether it is a campaign's or a one-off. Every objection rests on what the sender's
// side can see, so a refusal gives nothing away.
namespace despatch::rules {

// One roll of a die this large gives a quick battle, an online battle's ground or one of its rounds all its others.
inline constexpr int battle_seed_sides = 10'000'000;

// The server's dice, by a label within the battle and their sides.
using BattleRoller = std::function<int(const std::string&, int)>;

// The people who are present to command. Bots are not among them.
struct Commanders {
  std::vector<SeatId> imperial;
  std::vector<SeatId> native;

  [[nodiscard]] const std::vector<SeatId>& of(Party party) const {
    return party == Party::imperial ? imperial : native;
  }
};

// A battle in progress, and who is there to fight it. It is good only until the next event.
struct OnlineField {
  const Tactics* tables;
  BattleId id;
  const OnlineBattle* battle;
  Commanders people;

  [[nodiscard]] field::Sight sight(std::optional<Party> party) const {
    return tactics::sight_of(*tables, battle->now.state, party);
  }
};

struct Commander {
  Party party = Party::imperial;
  SeatId seat;
};

template <class Kind>
concept OnlineCommand =
    is_one_of<Kind, command::BattleOrders, command::FightLive, command::LeaveToOfficers, command::DivideBodies>;

Objection check_online(const OnlineField& online, Commander sender, const command::BattleOrders& orders);
Objection check_online(const OnlineField& online, Commander sender, const command::FightLive& live);
Objection check_online(const OnlineField& online, Commander sender, const command::LeaveToOfficers& leave);
Objection check_online(const OnlineField& online, Commander sender, const command::DivideBodies& divide);

// The sender's headquarters as the command leaves it.
Headquarters amended(const OnlineField& online, Commander sender, const command::BattleOrders& orders);
Headquarters amended(const OnlineField& online, Commander sender, const command::FightLive& live);
Headquarters amended(const OnlineField& online, Commander sender, const command::LeaveToOfficers& leave);
Headquarters amended(const OnlineField& online, Commander sender, const command::DivideBodies& divide);
// Those of a side that is not ready when time is called. It has left the evening's play, if that was live. The second
// time running, it is no longer waited for: its officers take the battle, or its silent holders lose their bodies.
Headquarters out_of_time(const OnlineField& online, Party party);
// Empty if nothing changes. A round that is live stays so, or one side could stretch the other's orders for one turn
// over the rest of the battle.
std::optional<event::HeadquartersSet> set_headquarters(const OnlineField& online, Party party, Headquarters wanted);

// The holdings that count: those of people who are present, in bodies that are still in the fight.
std::vector<BodyHolder> holders_of(const OnlineField& online, Party party);
// Whether a side has all its orders in for the round.
bool is_ready(const OnlineField& online, Party party);
bool is_ready(const OnlineField& online);
bool owes_orders(const OnlineField& online, Commander commander);
// The staff's orders, but for the bodies that his colleagues hold.
field::Orders advice_for(const OnlineField& online, Commander commander);
// By post, with the present one.
int rounds_left(const OnlineBattle& battle);

// The ground and each round have their own rolls, since what the players have seen could give an earlier one away.
event::OnlineBattleBegan begin_online(const Tactics& tables, BattleId id, const field::Match& match,
                                      const tactics::Plans& plans, const BattleRoller& roll);
// A side that has sent nothing fights by its plan.
event::RoundFought fight_round(const OnlineField& online, int seed);
// The label of the roll for the present round.
std::string round_label(const OnlineBattle& battle);
// Whether every side that a person commands, and there must be one, wants every turn to be a round.
bool agree_to_live(const Headquarters& imperial, const Headquarters& native, const Commanders& people);
// Not once the last round by post has been spent on live play.
bool may_go_live(const OnlineBattle& battle);

}  // namespace despatch::rules
