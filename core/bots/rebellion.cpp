#include "core/bots/rebellion.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <map>
#include <tuple>
#include <utility>

#include "core/bots/odds.hpp"

namespace despatch::bots {
namespace {

// The capital earns dice every month, so it is worth a risk that a column is not.
constexpr double odds_for_the_capital = 0.9;
constexpr double odds_for_a_column = 1.3;

// Marching time to `goal` from each box that the side can reach it from.
std::map<BoxId, Days> days_to(const World& world, AreaId area, BoxId goal) {
  const MovementTable& table = world.scenario().tables.movement;
  std::map<BoxId, Days> days{{goal, {}}};
  for (std::vector<BoxId> changed{goal}; !changed.empty();) {
    for (const BoxId box : std::exchange(changed, {})) {
      const Days through = days.at(box) + (world.box(box).terrain == Terrain::rough ? table.rough : table.clear);
      for (const BoxId next : world.box(box).neighbours) {
        const auto known = days.find(next);
        if (known != days.end() ? known->second <= through : !has(world.range_of(area), next)) continue;
        days[next] = through;
        changed.push_back(next);
      }
    }
  }
  return days;
}

class NativePlanner {
 public:
  NativePlanner(const SeatContext& context, const view::NativeSide& side)
      : context_(&context), side_(&side), capital_(context.world.area(side.area).capital) {
    for (const Force& force : side.army.forces) reaches_[force.id] = context.reach(side.area, force.id);
  }

  [[nodiscard]] std::vector<NativeOrder> orders() const {
    const BoxId goal = rendezvous();
    std::vector<NativeOrder> orders;
    std::vector<ForceId> gathered;
    for (const Force& force : side_->army.forces) {
      const BoxId halt = has(reaches_.at(force.id), goal) ? goal : nearest_to(goal, reaches_.at(force.id));
      if (halt != force.box) orders.emplace_back(order::March{force.id, halt});
      if (halt == goal) gathered.push_back(force.id);
    }
    if (!side_->army.levy.empty()) {
      orders.emplace_back(order::Deploy{is_home(goal) ? goal : nearest_to(goal, world().boxes_of(side_->area))});
      if (is_home(goal)) gathered.push_back(side_->army.last_force.next());
    }
    for (const ForceId force : gathered) {
      if (force != gathered.front()) orders.emplace_back(order::Merge{force, gathered.front()});
    }
    if (goal != capital_ || gathered.empty()) return orders;
    orders.emplace_back(order::Occupy{gathered.front()});
    if (!context_->allows(command::NativeOrders{context_->window(), side_->area, orders})) orders.pop_back();
    return orders;
  }

 private:
  [[nodiscard]] const World& world() const { return context_->world; }
  [[nodiscard]] bool is_home(BoxId box) const { return world().lies_in(box, side_->area); }

  [[nodiscard]] BoxId nearest_to(BoxId goal, const std::vector<BoxId>& boxes) const {
    const std::map<BoxId, Days> days = days_to(world(), side_->area, goal);
    return std::ranges::min(boxes, {}, [&](BoxId box) {
      return days.contains(box) ? days.at(box).value : std::numeric_limits<int>::max();
    });
  }

  // What could stand in a box by the end of this month's marches.
  [[nodiscard]] int muster_at(BoxId box) const {
    int strength = is_home(box) ? strength_of(world(), side_->area, side_->army.levy) : 0;
    for (const Force& force : side_->army.forces) {
      if (has(reaches_.at(force.id), box)) strength += strength_of(world(), side_->area, force.strength);
    }
    return strength;
  }

  [[nodiscard]] BoxId rendezvous() const {
    const view::Rising& rising = context_->politics(side_->area).rising.value();
    const bool may_attack = rising.attacks != Attacks::none;
    const double garrison = defence_of(*context_, capital_);
    if (has(rising.garrisons, capital_) || garrison == 0) return capital_;
    if (may_attack && muster_at(capital_) >= odds_for_the_capital * garrison) return capital_;

    std::vector<BoxId> columns;
    for (const view::ImperialUnit& unit : context_->view.empire.units) {
      const BoxId box = unit.position.box;
      if (!may_attack || unit.march || has(columns, box) || !has(world().range_of(side_->area), box)) continue;
      if (const double defence = defence_of(*context_, box);
          defence > 0 && muster_at(box) >= odds_for_a_column * defence)
        columns.push_back(box);
    }
    if (columns.empty()) return hiding_place();
    return std::ranges::max(columns, {}, [&](BoxId box) { return defence_of(*context_, box); });
  }

  // By secret lot, among the empty boxes where most can gather and then reach the capital in a month.
  [[nodiscard]] BoxId hiding_place() const {
    const std::map<BoxId, Days> days = days_to(world(), side_->area, capital_);
    std::map<std::tuple<bool, bool, int>, std::vector<BoxId>> by_merit;
    for (const BoxId box : world().boxes_of(side_->area)) {
      const bool near = days.contains(box) && days.at(box) <= world().scenario().tables.movement.allowance;
      by_merit[{defence_of(*context_, box) == 0, near, muster_at(box)}].push_back(box);
    }
    return context_->pick(fmt::format("hide/{}", side_->area.text()), by_merit.rbegin()->second);
  }

  const SeatContext* context_;
  const view::NativeSide* side_;
  BoxId capital_;
  std::map<ForceId, std::vector<BoxId>> reaches_;
};

}  // namespace

std::vector<NativeOrder> massing_orders(const SeatContext& context, const view::NativeSide& side) {
  return NativePlanner{context, side}.orders();
}

std::set<BoxId> promising_attacks(const SeatContext& context, const view::NativeSide& side) {
  const view::Rising& rising = context.politics(side.area).rising.value();
  if (rising.attacks == Attacks::none) return {};
  const BoxId capital = context.world.area(side.area).capital;
  std::map<BoxId, int> strengths;
  for (const Force& force : side.army.forces)
    strengths[force.box] += strength_of(context.world, side.area, force.strength);
  std::set<BoxId> boxes;
  for (const auto& [box, strength] : strengths) {
    const double defence = defence_of(context, box);
    const bool prize = box == capital && !has(rising.garrisons, box);
    if (defence > 0 && strength >= (prize ? odds_for_the_capital : odds_for_a_column) * defence) boxes.insert(box);
  }
  if (rising.attacks == Attacks::any || boxes.size() <= 1) return boxes;
  return {boxes.contains(capital) ? capital : *boxes.begin()};
}

}  // namespace despatch::bots
