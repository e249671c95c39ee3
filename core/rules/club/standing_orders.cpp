#include "core/rules/club/standing_orders.hpp"

#include <algorithm>
#include <utility>

#include "core/rules/club/club_calendar.hpp"
#include "core/rules/engine/checks.hpp"
#include "core/rules/engine/windows.hpp"
#include "core/rules/forces/commanders.hpp"
#include "core/rules/forces/routes.hpp"

namespace despatch::rules {
namespace {

constexpr std::size_t most_standing_orders = 30;
constexpr std::size_t longest_route = 100;

// Every box on the way, or nothing if there is none.
std::optional<std::vector<BoxId>> whole_route(const Campaign& campaign, const standing::MarchAlong& march) {
  BoxId from = by_id(campaign.outbreak(march.area).army.forces, march.force).box;
  std::vector<BoxId> boxes;
  for (const BoxId to : march.route) {
    const auto legs = Routes::between(campaign, {std::exchange(from, to)}, to, native_means(campaign, march.area));
    if (!legs) return {};
    for (const Leg& leg : *legs) boxes.push_back(leg.to);
  }
  return boxes;
}

Objection check_standing(const Campaign& /*campaign*/, SeatId /*seat*/, const auto& /*order*/) { return {}; }

Objection check_standing(const Campaign& campaign, SeatId seat, const standing::AttackWhen& attack) {
  if (auto unknown = check_area(campaign, attack.area)) return unknown;
  if (!leads(campaign, seat, attack.area)) return refuse(Reason::not_yours, "You do not lead that side.");
  return check_count(attack.percent, 10'000, "figures for each hundred of the enemy's");
}

Objection check_standing(const Campaign& campaign, SeatId seat, const standing::MarchAlong& march) {
  if (auto objection = check_leads(campaign, seat, march.area)) return objection;
  if (find_id(campaign.outbreak(march.area).army.forces, march.force) == nullptr)
    return refuse(Reason::unknown_id, "There is no force {} on the map.", march.force.value);
  if (auto objection = check_count(static_cast<int>(march.route.size()), longest_route, "boxes in a route"))
    return objection;
  for (const BoxId box : march.route) {
    if (auto objection = check_in_range(campaign, march.area, box)) return objection;
  }
  const auto route = whole_route(campaign, march);
  if (!route || route->empty())
    return refuse(Reason::no_route, "That route leads force {} nowhere.", march.force.value);
  return check_count(static_cast<int>(route->size()), longest_route, "boxes in a route");
}

// Two orders with the same subject would contradict each other.
bool has_same_subject(const StandingOrder& a, const StandingOrder& b) {
  return std::visit(
      Overloaded{[](const standing::AttackWhen& x, const standing::AttackWhen& y) { return x.area == y.area; },
                 [](const standing::MarchAlong& x, const standing::MarchAlong& y) {
                   return x.area == y.area && x.force == y.force;
                 },
                 [&](const auto&, const auto&) { return a.index() == b.index(); }},
      a, b);
}

// Shortens a march by what is behind the force. False once the order is spent.
bool still_stands(const Campaign& campaign, SeatId seat, StandingOrder& order) {
  if (const auto* attack = std::get_if<standing::AttackWhen>(&order)) return leads(campaign, seat, attack->area);
  auto* const march = std::get_if<standing::MarchAlong>(&order);
  if (march == nullptr) return true;
  if (check_leads(campaign, seat, march->area)) return false;
  const Force* const force = find_id(campaign.outbreak(march->area).army.forces, march->force);
  if (force == nullptr) return false;
  // Only as a month's marches end, so that a route which doubles back is not cut short where it starts.
  const Wake& wake = campaign.club.instructions.at(seat).wake;
  const PastWindow* const woke_in = find_id(campaign.club.windows, wake.window);
  if (wake.window != campaign.club.window && woke_in != nullptr && woke_in->window == Window::native_orders) {
    const auto reached = std::ranges::find(march->route, force->box);
    if (reached != march->route.end()) march->route.erase(march->route.begin(), reached + 1);
  }
  return !march->route.empty();
}

bool bears_on(const StandingOrder& order, const Campaign& campaign) {
  const Window window = campaign.window();
  return std::visit(Overloaded{[&](const standing::AbstainElsewhere&) {
                                 return window == Window::sitting || window == Window::division ||
                                        window == Window::emergency;
                               },
                               [&](const standing::DoneUnlessCalled&) { return window == Window::sitting; },
                               [&](const standing::AttackWhen& attack) {
                                 return window == Window::contact && campaign.session.asked.contains(attack.area);
                               },
                               [&](const standing::MarchAlong& march) {
                                 return window == Window::native_orders && campaign.session.asked.contains(march.area);
                               }},
                    order);
}

// It rises whenever a division opens or closes, or the seat votes.
int business_so_far(const Campaign& campaign, SeatId seat) {
  int count = 0;
  for (const Motion& motion : campaign.motions) {
    if (motion.status == MotionStatus::proposed || motion.status == MotionStatus::declined) continue;
    count += (motion.status == MotionStatus::open ? 1 : 2) + (motion.votes.contains(seat) ? 1 : 0);
  }
  return count;
}

// From two to ten minutes, and less in a short window.
Seconds secret_delay(const Campaign& campaign, SeatId seat, const Wake& wake, const Dice& dice) {
  const Minutes window = length_of(campaign.club.pacing, campaign.window()).value_or(hours(24));
  const int longest = std::clamp(window.value * 6, 5, 600);
  const int shortest = longest / 5;
  return {shortest +
          dice.roll(fmt::format("standing/{}/{}/{}", seat, wake.window.value, wake.business), longest - shortest)};
}

}  // namespace

Objection check(const Campaign& campaign, SeatId seat, const command::SetStandingOrders& set) {
  if (auto ended = check_window(campaign, campaign.club.window)) return ended;
  if (set.orders.size() > most_standing_orders)
    return refuse(Reason::too_many, "A member may leave {} standing orders at most.", most_standing_orders);
  for (const StandingOrder& order : set.orders) {
    if (auto objection = std::visit([&](const auto& each) { return check_standing(campaign, seat, each); }, order))
      return objection;
    if (std::ranges::count_if(set.orders, [&](const StandingOrder& other) { return has_same_subject(order, other); }) >
        1)
      return refuse(Reason::bad_order, "Two of those orders are about the same thing.");
  }
  return {};
}

void perform(Turn& turn, SeatId seat, const command::SetStandingOrders& set) {
  std::vector<StandingOrder> orders = set.orders;
  for (StandingOrder& order : orders) {
    if (auto* march = std::get_if<standing::MarchAlong>(&order)) march->route = whole_route(*turn, *march).value();
  }
  const auto& given = turn->club.instructions;
  if (given.contains(seat) ? given.at(seat).orders != orders : !orders.empty())
    turn.emit(event::InstructionsSet{seat, {std::move(orders)}});
}

void review_standing_orders(Turn& turn, Instant now, const Dice& dice) {
  for (const auto all = turn->club.instructions; const auto& [seat, before] : all) {
    Instructions after{.wake = {turn->club.window, business_so_far(*turn, seat)}};
    for (StandingOrder order : before.orders) {
      if (still_stands(*turn, seat, order)) after.orders.push_back(std::move(order));
    }
    const bool same_window = before.wake.window == after.wake.window;
    if (same_window && before.wake.business == after.wake.business && before.orders == after.orders) continue;
    const auto bears = [&](const StandingOrder& order) { return bears_on(order, *turn); };
    if (is_awaited(*turn, seat) && std::ranges::any_of(after.orders, bears))
      after.wake.at =
          same_window && before.wake.at ? *before.wake.at : later(now, secret_delay(*turn, seat, after.wake, dice));
    turn.emit(event::InstructionsSet{seat, std::move(after)});
  }
}

std::optional<Instant> wake_of(const Campaign& campaign, SeatId seat) {
  const auto given = campaign.club.instructions.find(seat);
  return given == campaign.club.instructions.end() ? std::nullopt : given->second.wake.at;
}

}  // namespace despatch::rules
