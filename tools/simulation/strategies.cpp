#include "tools/simulation/strategies.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "core/bots/odds.hpp"
#include "core/bots/order_book.hpp"
#include "core/bots/player.hpp"
#include "core/bots/sheet_writer.hpp"

namespace despatch::simulation {
namespace {

using bots::Commands;
using bots::OrderBook;
using bots::Player;
using bots::SeatContext;
using bots::Units;

using Scheme = void (*)(const SeatContext&, OrderBook&);

// The scheme's motions, and then the sensible ones that do not go against it.
template <Scheme scheme, bots::Opinion (*judge)(const SeatContext&, const Motion&)>
Commands scheming(const SeatContext& context) {
  const auto is_mine = [&](const Motion& motion) {
    return motion.mover == context.view.me && !holds<measure::Annex>(motion.measures);
  };
  if (std::ranges::any_of(context.view.motions, is_mine)) return {};
  OrderBook book{context};
  scheme(context, book);
  Commands motions = std::move(book).motions();
  for (const Command& usual : bots::sensible_player().business(context)) {
    const auto* const tabled = get_if<command::TableMotion>(&usual);
    const Motion motion{.mover = context.view.me,
                        .measures = tabled != nullptr ? tabled->measures : get<command::ProposeMotion>(usual).measures};
    if (judge(context, motion).vote != Vote::nay) motions.push_back(usual);
  }
  return motions;
}

template <Scheme scheme, bots::Opinion (*judge)(const SeatContext&, const Motion&)>
Player schemer() {
  Player player = bots::sensible_player();
  player.business = scheming<scheme, judge>;
  player.vote = judge;
  player.consider = [](const SeatContext& context, const Motion& motion) -> Commands {
    if (judge(context, motion).vote == Vote::nay) return {};
    return {context.is_premier(context.view.me) ? Command{command::CallMotion{motion.id}}
                                                : Command{command::SecondMotion{motion.id}}};
  };
  return player;
}

Units movable(Units units, const World& world) {
  std::erase_if(units, [&](const auto* unit) {
    return unit->duty || unit->march || unit->position.voyage || bots::is_boat(world, *unit);
  });
  return units;
}

Units whole_army(const SeatContext& context) {
  Units units;
  for (const view::ImperialUnit& unit : context.view.empire.units) units.push_back(&unit);
  return movable(std::move(units), context.world);
}

bots::Opinion for_anything(const SeatContext& context, const Motion& motion) {
  return holds<measure::NoConfidence, measure::Annex>(motion.measures) ? bots::sensible_player().vote(context, motion)
                                                                       : bots::Opinion{Vote::yea};
}

bots::Opinion for_my_natives(const SeatContext& context, const Motion& motion) {
  const auto is_mine = [&](AreaId area) { return context.leads(context.view.me, area); };
  const auto is_at_home = [&](std::optional<BoxId> box) {
    return box && std::ranges::any_of(context.world.areas_of(*box), is_mine);
  };
  const auto harms_them = [&]<class Kind>(const Kind& measure) {
    if constexpr (requires { measure.area; })
      return is_mine(measure.area);
    else if constexpr (requires { measure.to; })
      return is_at_home(measure.to);
    else if constexpr (requires { measure.box; })
      return is_at_home(measure.box);
    else
      return false;
  };
  const bool harmful =
      std::ranges::any_of(motion.measures, [&](const Measure& measure) { return visit(harms_them, measure); });
  return harmful && motion.mover != context.view.me ? bots::Opinion{Vote::nay} : for_anything(context, motion);
}

bots::Opinion against_soldiers(const SeatContext& context, const Motion& motion) {
  return holds<measure::Raise>(motion.measures) ? bots::Opinion{Vote::nay} : for_anything(context, motion);
}

bots::Opinion against_savings(const SeatContext& context, const Motion& motion) {
  return holds<measure::Disband, measure::Repay>(motion.measures) ? bots::Opinion{Vote::nay}
                                                                  : for_anything(context, motion);
}

// The nearest thing to hand, one unit a month, marched into the arms of his largest force.
void feed_my_natives(const SeatContext& context, OrderBook& book) {
  for (const view::NativeSide& side : context.view.sides) {
    if (side.army.forces.empty()) continue;
    const BoxId jaws =
        std::ranges::max(side.army.forces, {}, [](const Force& force) { return total(force.strength); }).box;
    for (const auto* unit :
         bots::joined(movable(bots::stationed_in(context, side.area), context.world), whole_army(context))) {
      if (unit->position.box != jaws &&
          book.move(measure::March{{unit->id}, jaws, false, true}, {}, "A reconnaissance."))
        break;
    }
  }
}

void strip_the_garrisons(const SeatContext& context, OrderBook& book) {
  for (const Area& area : context.world.scenario().areas) {
    if (!context.leads(context.view.me, area.id)) continue;
    const Units garrison = movable(bots::stationed_in(context, area.id), context.world);
    if (!garrison.empty())
      book.move(measure::March{bots::ids_of(garrison), context.world.scenario().home}, {}, "They are wanted at home.");
  }
}

void bribe_everybody(const SeatContext& context, OrderBook& book) {
  for (const view::Politics& politics : context.view.politics) {
    if (politics.level > 0) book.move(measure::Bribe{politics.area}, {}, "Peace at any price.");
  }
}

void disband_everybody(const SeatContext& context, OrderBook& book) {
  Units at_depots;
  std::map<BoxId, Units> homeward;
  for (const view::ImperialUnit* unit : whole_army(context)) {
    const BoxId depot = context.world.depot_of(unit->troop);
    (unit->position.box == depot ? at_depots : homeward[depot]).push_back(unit);
  }
  if (!at_depots.empty()) book.move(measure::Disband{bots::ids_of(at_depots)}, {}, "An army is an extravagance.");
  for (const auto& [depot, units] : homeward)
    book.move(measure::March{bots::ids_of(units), depot}, {}, "Bring them home.");
}

void spend_freely(const SeatContext& context, OrderBook& book) {
  if (!context.is_premier(context.view.me)) return;
  const Scenario& scenario = context.world.scenario();
  const BoxId capital = context.pick("whim/area", scenario.areas).capital;
  book.move(measure::Raise{context.pick("whim/troop", scenario.troops).id, context.roll("whim/units", 3), capital}, {},
            "One cannot have too many.");
  if (context.one_in("whim/fort", 3)) book.move(measure::BuildFort{capital, FortSize::large}, {}, "It will look well.");
  bribe_everybody(context, book);
}

Player hider() {
  Player player = bots::sensible_player();
  player.native_orders = [](const SeatContext& context, const view::NativeSide& side) {
    std::vector<BoxId> lairs = context.world.boxes_of(side.area);
    std::erase_if(lairs, [&](BoxId box) { return !bots::standing_at(context, box).empty(); });
    bots::SheetWriter sheet{context, side};
    if (!lairs.empty()) sheet.send_the_rest(context.pick(fmt::format("hide/{}", side.area.text()), lairs));
    return std::move(sheet).orders();
  };
  player.attacks = [](const SeatContext&, const view::NativeSide&) { return std::set<BoxId>{}; };
  player.last_orders = [](const SeatContext& context) {
    Commands orders;
    for (const view::FieldCommand& command : context.view.commands) {
      for (const auto* unit : movable(bots::stationed_in(context, command.area), context.world)) {
        if (!unit->inside)
          orders.emplace_back(command::OrderMarch{
              context.window(), command.area, {{unit->id}, context.world.area(command.area).capital, true}});
      }
    }
    return orders;
  };
  return player;
}

const Player& player_of(Strategy strategy) {
  static const std::map<Strategy, Player> players{
      {Strategy::lose_to_oneself, schemer<feed_my_natives, for_my_natives>()},
      {Strategy::strip_garrisons, schemer<strip_the_garrisons, for_my_natives>()},
      {Strategy::bribe_everything, schemer<bribe_everybody, for_anything>()},
      {Strategy::disband_everything, schemer<disband_everybody, against_soldiers>()},
      {Strategy::only_hide, hider()}};
  return players.at(strategy);
}

}  // namespace

std::optional<SeatId> play_on_with(Strategy strategy, PostId post, Campaign& campaign, const Dice& dice,
                                   bots::Styles styles, int most_commands, const runtime::EventObserver& observer) {
  for (; campaign.window() == Window::election && most_commands > 0; --most_commands)
    runtime::play_on(campaign, dice, styles, 1, observer);
  const auto holder = std::ranges::find(campaign.members, post, &Member::post);
  if (holder != campaign.members.end()) styles.substitute = {holder->seat, &player_of(strategy)};
  const std::optional<SeatId> seat = holder == campaign.members.end() ? std::nullopt : std::optional{holder->seat};
  runtime::play_on(campaign, dice, styles, most_commands, observer);
  return seat;
}

bots::Styles spendthrift_government() {
  static const Player player = schemer<spend_freely, against_savings>();
  return {.substitute = bots::Substitute{{}, &player}};
}

}  // namespace despatch::simulation
