#include "core/rules/natives/native_orders.hpp"

#include <algorithm>

#include "core/rules/engine/checks.hpp"
#include "core/rules/forces/commanders.hpp"
#include "core/rules/forces/ground.hpp"
#include "core/rules/forces/routes.hpp"
#include "core/rules/natives/levies.hpp"

namespace despatch::rules {
namespace {

constexpr std::size_t most_orders = 200;

class Following {
 public:
  Following(const Campaign& campaign, AreaId area, Army& army) : campaign_(&campaign), area_(area), army_(&army) {}

  Objection operator()(const order::Deploy& deploy) const {
    if (auto unknown = check_box(*campaign_, deploy.box)) return unknown;
    if (army_->levy.empty()) return refuse(Reason::bad_order, "There are no new men left to deploy.");
    if (!world().lies_in(deploy.box, area_)) {
      return refuse(Reason::bad_order, "New men muster in {}, not at {} (§7.2).", world().area(area_).name,
                    world().place_name(deploy.box));
    }
    enrol({.box = deploy.box, .strength = std::exchange(army_->levy, {}), .last_active = campaign_->month + -1});
    return {};
  }

  Objection operator()(const order::Split& split) const {
    if (auto unknown = check_force(split.force)) return unknown;
    if (auto unknown = check_arms(*campaign_, split.strength)) return unknown;
    Force& whole = force(split.force);
    if (!is_part_of(split.strength, whole.strength)) {
      return refuse(Reason::bad_order, "Force {} has only {}.", whole.id.value,
                    words::strength(world(), whole.strength));
    }
    const Figures smallest = campaign_->rule_tables().smallest_force;
    if (total(split.strength) < smallest || total(whole.strength) - total(split.strength) < smallest) {
      return refuse(Reason::bad_order, "Both parts of a split force need at least {} figures.", smallest.value);
    }
    whole.strength = minus(whole.strength, split.strength);
    Force part = whole;
    part.strength = plus({}, split.strength);
    part.captured_guns = 0;
    part.name = part.leader = std::nullopt;
    enrol(part);
    return {};
  }

  Objection operator()(const order::Merge& merge) const {
    if (auto unknown = check_force(merge.force)) return unknown;
    if (auto unknown = check_force(merge.into)) return unknown;
    const Force& joining = force(merge.force);
    Force& host = force(merge.into);
    if (joining.id == host.id || joining.box != host.box) {
      return refuse(Reason::bad_order, "Only two different forces in one box can merge.");
    }
    host.strength = plus(host.strength, joining.strength);
    host.captured_guns += joining.captured_guns;
    host.marched = std::max(host.marched, joining.marched);
    host.last_active = std::min(host.last_active, joining.last_active);
    host.beaten = host.beaten || joining.beaten;
    if (!host.name) host.name = joining.name;
    if (!host.leader) host.leader = joining.leader;
    std::erase_if(army_->forces, [&](const Force& each) { return each.id == merge.force; });
    return {};
  }

  Objection operator()(const order::March& march) const {
    if (auto unknown = check_force(march.force)) return unknown;
    if (auto objection = check_in_range(*campaign_, area_, march.to)) return objection;
    Force& marching = force(march.force);
    const auto route = Routes::between(*campaign_, {marching.box}, march.to, native_means(*campaign_, area_));
    if (!route) return refuse(Reason::no_route, "No road leads to {}.", world().place_name(march.to));
    const Days time = length(*route);
    const Days left = campaign_->rule_tables().movement.allowance - marching.marched;
    if (time > left) {
      return refuse(Reason::too_far, "{} is {} away, and force {} has {} left this month (§8.1).",
                    world().place_name(march.to), words::days(time), marching.id.value, words::days(left));
    }
    marching.box = march.to;
    marching.marched += time;
    marching.inside = false;
    return {};
  }

  Objection operator()(const order::Occupy& occupy) const {
    if (auto unknown = check_force(occupy.force)) return unknown;
    Force& entering = force(occupy.force);
    const std::string place = world().place_name(entering.box);
    if (!has_walls(*campaign_, entering.box)) return refuse(Reason::bad_order, "{} has no city or fort (§8.5).", place);
    if (has_imperial_garrison(*campaign_, entering.box) ||
        native_garrison(*campaign_, entering.box).value_or(area_) != area_) {
      return refuse(Reason::bad_order, "Others hold {} (§8.5).", place);
    }
    entering.inside = true;
    return {};
  }

 private:
  [[nodiscard]] const World& world() const { return campaign_->world(); }
  [[nodiscard]] Force& force(ForceId id) const { return by_id(army_->forces, id); }
  [[nodiscard]] Objection check_force(ForceId id) const {
    if (find_id(army_->forces, id) != nullptr) return {};
    return refuse(Reason::unknown_id, "There is no force {} by then.", id.value);
  }
  void enrol(Force recruit) const {
    recruit.id = army_->last_force = army_->last_force.next();
    army_->forces.push_back(std::move(recruit));
  }

  const Campaign* campaign_;
  AreaId area_;
  Army* army_;
};

bool is_unchanged(const Campaign& campaign, const command::NativeOrders& orders) {
  const auto worded = [&](const NativeOrder& order) { return wording(campaign.world(), order); };
  return std::ranges::equal(orders.orders, campaign.outbreak(orders.area).sheet.orders, {}, worded, worded);
}

// Men whom nobody deployed join the largest force in the field at home, or else muster where a secret lot falls.
void muster_the_rest(Turn& turn, AreaId area, Army& army) {
  if (army.levy.empty()) return;
  Force* largest = nullptr;
  for (Force& force : army.forces) {
    if (force.inside || !turn->world().lies_in(force.box, area)) continue;
    if (largest == nullptr || total(force.strength) > total(largest->strength)) largest = &force;
  }
  if (largest != nullptr) {
    largest->strength = plus(largest->strength, std::exchange(army.levy, {}));
  } else {
    follow(*turn, area, army, order::Deploy{turn.draw(fmt::format("muster/{}", area), turn->world().boxes_of(area))});
  }
}

}  // namespace

Objection follow(const Campaign& campaign, AreaId area, Army& army, const NativeOrder& order) {
  return std::visit(Following{campaign, area, army}, order);
}

Army planned_army(const Campaign& campaign, AreaId area) {
  Army army = campaign.outbreak(area).army;
  for (const NativeOrder& order : campaign.outbreak(area).sheet.orders) follow(campaign, area, army, order);
  return army;
}

std::string wording(const World& world, const NativeOrder& order) {
  return std::visit(
      Overloaded{
          [&](const order::Deploy& o) { return fmt::format("The new men muster at {}.", world.place_name(o.box)); },
          [&](const order::Split& o) {
            return fmt::format("Force {} detaches {}.", o.force.value, words::strength(world, o.strength));
          },
          [&](const order::Merge& o) { return fmt::format("Force {} joins force {}.", o.force.value, o.into.value); },
          [&](const order::March& o) {
            return fmt::format("Force {} marches to {}.", o.force.value, world.place_name(o.to));
          },
          [&](const order::Occupy& o) { return fmt::format("Force {} occupies the city or fort.", o.force.value); }},
      order);
}

Objection check(const Campaign& campaign, SeatId seat, const command::NativeOrders& orders) {
  if (auto objection = check_window(campaign, orders.window, {Window::native_orders})) return objection;
  if (auto objection = check_leads(campaign, seat, orders.area)) return objection;
  if (orders.orders.size() > most_orders)
    return refuse(Reason::too_many, "A sheet holds {} orders at most.", most_orders);
  const Outbreak& outbreak = campaign.outbreak(orders.area);
  if (orders.revision && orders.revision != outbreak.sheet.revision) {
    return refuse(Reason::sheet_changed, "The order sheet has just been changed. Read it, then give your order again.");
  }
  Army army = outbreak.army;
  for (std::size_t line = 0; line < orders.orders.size(); ++line) {
    if (const auto objection = follow(campaign, orders.area, army, orders.orders[line])) {
      return refuse(objection->reason, "Order {}: {}", line + 1, objection->message);
    }
  }
  return {};
}

void perform(Turn& turn, SeatId seat, const command::NativeOrders& orders) {
  if (is_unchanged(*turn, orders)) return;
  turn.emit(event::SheetWritten{orders.area, {orders.orders, turn->outbreak(orders.area).sheet.revision + 1, seat}});
}

void carry_out_sheet(Turn& turn, AreaId area) {
  Army army = turn->outbreak(area).army;
  const std::vector<NativeOrder> orders = turn->outbreak(area).sheet.orders;
  for (const NativeOrder& order : orders) {
    // Another side may have entered a city first.
    if (const auto objection = follow(*turn, area, army, order)) {
      turn.emit(event::Lapsed{wording(turn->world(), order), objection->message, native_commanders(*turn, area)});
    }
  }
  muster_the_rest(turn, area, army);
  hand_out_guns(*turn, area, army);
  turn.emit(event::ArmyMoved{area, std::move(army)});
}

}  // namespace despatch::rules
