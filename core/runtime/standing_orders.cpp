#include "core/runtime/standing_orders.hpp"

#include <algorithm>
#include <cstdint>
#include <map>

namespace despatch::runtime {
namespace {

// One theatre's places and troops.
class Concern {
 public:
  Concern(const bots::SeatContext& context, TheatreId theatre) : context_(&context), theatre_(theatre) {}

  template <class Kind>
  bool operator()(const Kind& measure) const {
    bool mine = is_one_of<Kind, measure::NoConfidence, measure::Resign, measure::EndCampaign>;
    if constexpr (requires { measure.area; }) mine = context_->world.area(measure.area).theatre == theatre_;
    if constexpr (requires { measure.region; })
      mine = holds(by_id(context_->world.scenario().map.regions, measure.region));
    if constexpr (requires { measure.box; }) mine = holds(measure.box);
    if constexpr (requires { measure.to; }) mine = holds(measure.to);
    if constexpr (requires { measure.troop; }) mine = mine || holds(context_->world.depot_of(measure.troop));
    if constexpr (requires { measure.units; }) {
      mine = mine || std::ranges::any_of(context_->view.empire.units, [&](const view::ImperialUnit& unit) {
               return measure.units.contains(unit.id) && holds(unit.position.box);
             });
    }
    return mine;
  }

 private:
  [[nodiscard]] bool holds(const Region& region) const {
    return region.theatre == theatre_ || (region.area && context_->world.area(*region.area).theatre == theatre_);
  }
  [[nodiscard]] bool holds(std::optional<BoxId> box) const { return box && holds(context_->world.region_of(*box)); }

  const bots::SeatContext* context_;
  TheatreId theatre_;
};

template <class Order>
std::vector<Order> orders_of_kind(const bots::SeatContext& context) {
  std::vector<Order> found;
  for (const StandingOrder& order : context.view.standing_orders) {
    if (const auto* each = std::get_if<Order>(&order)) found.push_back(*each);
  }
  return found;
}

void attend_the_house(const bots::SeatContext& context, std::vector<Command>& commands) {
  const bool abstains = holds<standing::AbstainElsewhere>(context.view.standing_orders);
  bool is_wanted = false;
  for (const Motion& motion : context.view.motions) {
    if (motion.status != MotionStatus::open || motion.votes.contains(context.view.me) ||
        context.member(context.view.me).proxy || context.member(context.view.me).votes == 0)
      continue;
    if (abstains && !touches_my_theatre(context, motion)) {
      commands.emplace_back(command::CastVote{motion.id, Vote::abstain});
    } else {
      is_wanted = true;
    }
  }
  if (!is_wanted && context.view.calendar.window == Window::sitting &&
      holds<standing::DoneUnlessCalled>(context.view.standing_orders))
    commands.emplace_back(command::Done{context.window()});
}

void attack_at_odds(const bots::SeatContext& context, const view::NativeSide& side, int percent,
                    std::vector<Command>& commands) {
  std::map<BoxId, Figures> ours;
  for (const Force& force : side.army.forces) ours[force.box] += total(force.strength);
  std::multimap<std::int64_t, BoxId, std::greater<>> by_odds;
  for (const auto& [box, figures] : ours) {
    Figures theirs;
    for (const view::ImperialUnit& unit : context.view.empire.units) {
      if (unit.position.box == box && !unit.position.voyage) theirs += unit.figures;
    }
    const std::int64_t odds = theirs == Figures{} ? 0 : std::int64_t{figures.value} * 100 / theirs.value;
    if (odds >= percent) by_odds.emplace(odds, box);
  }
  command::Attack attack{context.window(), side.area, side.attacks};
  for (const auto& [odds, box] : by_odds) {
    command::Attack more = attack;
    more.boxes.insert(box);
    if (context.allows(more)) attack = more;
  }
  if (attack.boxes != side.attacks) commands.emplace_back(attack);
  commands.emplace_back(command::Done{context.window(), side.area});
}

// A force that somebody has ordered by hand this month is left to him.
void march_on(const bots::SeatContext& context, const view::NativeSide& side, std::vector<Command>& commands) {
  command::NativeOrders sheet{context.window(), side.area, side.sheet.orders};
  bool is_on_its_way = false;
  for (const standing::MarchAlong& march : orders_of_kind<standing::MarchAlong>(context)) {
    const Force* const force = find_id(side.planned.forces, march.force);
    if (march.area != side.area || force == nullptr) continue;
    is_on_its_way = is_on_its_way || force->marched != Days{};
    if (force->marched != Days{}) continue;
    for (const BoxId box : march.route) {
      sheet.orders.emplace_back(order::March{march.force, box});
      if (context.allows(sheet)) continue;
      sheet.orders.pop_back();
      break;
    }
  }
  if (sheet.orders.size() != side.sheet.orders.size()) {
    commands.emplace_back(std::move(sheet));
  } else if (is_on_its_way) {
    commands.emplace_back(command::Done{context.window(), side.area});
  }
}

// Once a side is signed off, its commanders have had the last word.
bool is_still_asked(const bots::SeatContext& context, AreaId area) {
  return std::ranges::any_of(context.actions(), [&](const view::Action& action) {
    const auto* const done = get_if<command::Done>(&action.suggestion);
    return done != nullptr && done->area == area;
  });
}

}  // namespace

bool touches_my_theatre(const bots::SeatContext& context, const Motion& motion) {
  const view::Seat& me = context.member(context.view.me);
  const std::optional<PostId> post = me.post ? me.post : me.serves;
  const std::optional<TheatreId> theatre = post ? context.world.post(*post).theatre : std::nullopt;
  // The Prime Minister's theatre is the whole Empire.
  if (!theatre) return true;
  return std::ranges::any_of(motion.measures,
                             [&](const Measure& measure) { return visit(Concern{context, *theatre}, measure); });
}

std::vector<Command> standing_commands(const bots::SeatContext& context) {
  std::vector<Command> commands;
  const Window window = context.view.calendar.window;
  if (window != Window::native_orders && window != Window::contact) {
    attend_the_house(context, commands);
    return commands;
  }
  for (const view::NativeSide& side : context.view.sides) {
    if (!is_still_asked(context, side.area)) continue;
    if (window == Window::native_orders) march_on(context, side, commands);
    for (const standing::AttackWhen& order : orders_of_kind<standing::AttackWhen>(context)) {
      if (window == Window::contact && order.area == side.area) attack_at_odds(context, side, order.percent, commands);
    }
  }
  return commands;
}

}  // namespace despatch::runtime
