#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "core/model/online_battle.hpp"
#include "core/model/pacing.hpp"

// What players are shown of a battle that the engine fights.
namespace despatch::view {

// An online battle, as one side or an onlooker knows it.
struct Field {
  BattleId battle;
  std::string title;
  field::Sight sight;
  int rounds_left = 0;  // By post, with this one. The last runs to the end.
  bool live = false;
  std::set<Party> live_asked;
  std::set<Party> orders_in;
  int last_round_from = 0;  // The first turn of the round before this one.
  std::optional<Instant> deadline;
  // These four are of the viewer's own side.
  std::optional<field::Orders> my_orders;
  bool left_to_officers = false;
  std::vector<BodyHolder> holders;
  std::vector<SeatId> commanders;  // The people who are present.
  bool against_bot = false;
  bool guided = false;  // It is a one-off first battle.
};
DESPATCH_FIELDS(Field, battle, title, sight, rounds_left, live, live_asked, orders_in, last_round_from, deadline,
                my_orders, left_to_officers, holders, commanders, against_bot, guided)

struct BattleOdds {
  std::vector<field::PlanOdds> plans;
};
DESPATCH_FIELDS(BattleOdds, plans)

struct BattleRoute {
  std::vector<field::Route> routes;
  std::optional<field::Sight> sight;  // In round 0: the field as the deployment would leave it.
};
DESPATCH_FIELDS(BattleRoute, routes, sight)

// The turns as the viewer saw them or, once the battle is finished, with nothing hidden.
struct BattleReplay {
  BattleId battle;
  std::string title;
  field::Match match;
  field::Layout layout;
  std::vector<field::Frame> frames;
  std::optional<Plan> imperial_plan;  // These three are of a finished battle.
  std::optional<Plan> native_plan;
  std::optional<field::Finish> finish;
};
DESPATCH_FIELDS(BattleReplay, battle, title, match, layout, frames, imperial_plan, native_plan, finish)

}  // namespace despatch::view
