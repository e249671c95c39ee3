#include "core/bots/sheet_writer.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace despatch::bots {

SheetWriter::SheetWriter(const SeatContext& context, const view::NativeSide& side)
    : context_(&context), area_(side.area), unsent_(side.army) {}

const std::map<BoxId, Days>& SheetWriter::days_from(BoxId box) {
  const World& world = context_->world;
  const AreaSet side = world.as_set(area_);
  std::map<BoxId, Days>& days = days_[box];
  if (!days.try_emplace(box).second) return days;
  for (std::vector<BoxId> changed{box}; !changed.empty();) {
    for (const BoxId from : std::exchange(changed, {})) {
      for (const Link& road : world.links(world.index(from))) {
        if (road.sea_lane || (world.belonging(road.to).range & side) == 0) continue;
        const Days through = days.at(from) + road.days;
        const auto [known, is_new] = days.try_emplace(world.boxes()[road.to].id, through);
        if (is_new || through < known->second) changed.push_back(known->first);
        known->second = std::min(known->second, through);
      }
    }
  }
  return days;
}

bool SheetWriter::is_within_a_month(BoxId from, BoxId to) {
  if (from == to) return true;
  const std::map<BoxId, Days>& days = days_from(from);
  return days.contains(to) && days.at(to) <= context_->world.scenario().tables.movement.allowance;
}

BoxId SheetWriter::nearest_to(BoxId goal, const std::vector<BoxId>& boxes) {
  if (has(boxes, goal)) return goal;
  const std::map<BoxId, Days>& days = days_from(goal);
  return std::ranges::min(
      boxes, {}, [&](BoxId box) { return days.contains(box) ? days.at(box).value : std::numeric_limits<int>::max(); });
}

int SheetWriter::muster_at(BoxId box) {
  Figures figures;
  if (!unsent_.levy.empty() && is_within_a_month(nearest_to(box, context_->world.boxes_of(area_)), box))
    figures = total(unsent_.levy);
  for (const Force& force : unsent_.forces) {
    if (is_within_a_month(force.box, box)) figures += total(force.strength);
  }
  return figures.value;
}

void SheetWriter::deploy_near(BoxId box) {
  if (unsent_.levy.empty()) return;
  const BoxId home = nearest_to(box, context_->world.boxes_of(area_));
  orders_.emplace_back(order::Deploy{home});
  unsent_.last_force = unsent_.last_force.next();
  unsent_.forces.push_back({.id = unsent_.last_force,
                            .box = home,
                            .strength = std::exchange(unsent_.levy, {}),
                            .last_active = context_->view.calendar.month + -1});
}

void SheetWriter::march(Force force, BoxId to, bool occupy) {
  if (force.box != to) orders_.emplace_back(order::March{force.id, to});
  const bool stays_inside = force.inside && force.box == to;
  if (occupy && !stays_inside) orders_.emplace_back(order::Occupy{force.id});
  force.inside = occupy || stays_inside;
  force.box = to;
  sent_.push_back(std::move(force));
}

void SheetWriter::send(BoxId box, double figures, bool occupy) {
  const int smallest = context_->world.scenario().tables.smallest_force.value;
  int wanted = static_cast<int>(std::ceil(figures));
  // New men can muster anywhere, so they are kept for last.
  if (wanted + total(unsent_.levy).value > muster_at(box)) deploy_near(box);
  std::ranges::stable_partition(unsent_.forces, [&](const Force& force) { return force.box == box; });
  for (auto force = unsent_.forces.begin(); force != unsent_.forces.end() && wanted > 0;) {
    if (!is_within_a_month(force->box, box)) {
      ++force;
      continue;
    }
    const int whole = total(force->strength).value;
    Force part = *force;
    part.strength = percent_of(force->strength, std::min(100, (std::max(wanted, smallest) * 100 / whole) + 1));
    if (const int taken = total(part.strength).value; taken >= smallest && whole - taken >= smallest) {
      part.id = unsent_.last_force = unsent_.last_force.next();
      orders_.emplace_back(order::Split{force->id, part.strength});
      force->strength = minus(force->strength, part.strength);
      return march(std::move(part), box, occupy);
    }
    wanted -= whole;
    march(*force, box, occupy);
    force = unsent_.forces.erase(force);
  }
}

void SheetWriter::send_the_rest(BoxId box, bool occupy) {
  deploy_near(box);
  for (const Force& force : std::exchange(unsent_.forces, {})) {
    std::vector<BoxId> halts = context_->world.range_of(area_);
    std::erase_if(halts, [&](BoxId halt) { return !is_within_a_month(force.box, halt); });
    const BoxId halt = nearest_to(box, halts);
    march(force, halt, occupy && halt == box);
  }
}

// Forces in one box fight together anyway, and a merged force takes the worse count of idle months (§12). So only
// those merge that would waste away alike.
std::vector<NativeOrder> SheetWriter::orders() && {
  const Month now = context_->view.calendar.month;
  const int idle_months = context_->world.scenario().tables.attrition_after_months;
  const auto kind = [&](const Force& force) {
    return std::tuple{force.box, force.inside, force.beaten,
                      force.beaten ? 0 : std::min(now - force.last_active, idle_months)};
  };
  for (const Force& force : sent_) {
    const auto host = std::ranges::find(sent_, kind(force), kind);
    if (host->id != force.id) orders_.emplace_back(order::Merge{force.id, host->id});
  }
  while (!orders_.empty() && !context_->allows(command::NativeOrders{context_->window(), area_, orders_}))
    orders_.pop_back();
  return std::move(orders_);
}

}  // namespace despatch::bots
