#include "core/rules/forces/routes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <queue>
#include <utility>

#include "core/rules/forces/ground.hpp"

namespace despatch::rules {
namespace {

// An effort holds the days, then the voyages, and leaves room below them for a box, so that one number orders the
// search.
constexpr unsigned box_bits = 16;
constexpr std::uint64_t one_voyage = std::uint64_t{1} << box_bits;
constexpr unsigned day_shift = 32;

constexpr std::uint64_t effort_of(Days days, bool by_sea) {
  return (static_cast<std::uint64_t>(days.value) << day_shift) + (by_sea ? one_voyage : 0);
}

constexpr Days days_of(std::uint64_t effort) { return {static_cast<int>(effort >> day_shift)}; }

// The map's links, as one traveller finds them this month.
class Network {
 public:
  Network(const Campaign& campaign, const Means& means) : campaign_(&campaign), means_(&means) {
    if (!means.land || !means.rail) return;
    for (const Railway& line : campaign.structures.railways) {
      const std::size_t from = campaign.world().index(line.from);
      const std::size_t to = campaign.world().index(line.to);
      laid_.insert(laid_.end(), {{from, to}, {to, from}});
    }
    std::ranges::sort(laid_);
  }

  [[nodiscard]] std::optional<Days> crossing_time(std::size_t from, const Link& link) const {
    if (!means_->may_enter(campaign_->world(), link.to)) return {};
    if (link.sea_lane) {
      const auto& opened_by = campaign_->scenario().map.sea_lanes[*link.sea_lane].opened_by;
      const bool open = means_->sea && (!opened_by || campaign_->played_out.contains(*opened_by));
      return open ? std::optional{link.days} : std::nullopt;
    }
    const MovementTable& rates = campaign_->rule_tables().movement;
    if (means_->river && link.river) return rates.river;
    if (!means_->land) return {};
    const bool by_rail = means_->rail && (link.rail || std::ranges::binary_search(laid_, std::pair{from, link.to}));
    return by_rail ? rates.rail : link.days;
  }

 private:
  const Campaign* campaign_;
  const Means* means_;
  std::vector<std::pair<std::size_t, std::size_t>> laid_;  // The railways built in play, each both ways.
};

// All that a Network depends on, besides the world.
std::string network_key(const Campaign& campaign, const Means& means) {
  std::string key = fmt::format("{} {} {:d} {} {:d}{:d}{:d}{:d}", means.areas, means.ranges, means.elsewhere,
                                means.siege.value_or(SIZE_MAX), means.land, means.rail, means.sea, means.river);
  for (const Railway& line : campaign.structures.railways)
    key.append(" ").append(line.from.text()).append("-").append(line.to.text());
  for (const CardId card : campaign.played_out) key.append(" ").append(card.text());
  return key;
}

Route route_of(const World& world, const std::optional<Voyage>& voyage, const std::vector<Hop>& hops) {
  Route route;
  route.reserve(hops.size() + 1);
  if (voyage) route.push_back({voyage->to, voyage->left, true});
  for (const Hop& hop : hops) route.push_back({world.boxes()[hop.to].id, hop.days, hop.by_sea});
  return route;
}

std::size_t start_of(const World& world, const Position& from) {
  return world.index(from.voyage ? from.voyage->to : from.box);
}

}  // namespace

bool Means::may_enter(const World& world, std::size_t box) const {
  const Belonging& place = world.belonging(box);
  return (place.home & areas) != 0 || (place.range & ranges) != 0 || (elsewhere && !place.has_politics) || box == siege;
}

Means safe_conduct() { return {.areas = ~AreaSet{}, .elsewhere = true}; }

Means imperial_means(const Campaign& campaign, bool overland) {
  Means means{.elsewhere = true, .sea = !overland};
  for (const auto& [area, province] : campaign.provinces) {
    if (is_open(province)) means.areas |= campaign.world().as_set(area);
  }
  if (campaign.siege) means.siege = campaign.world().index(campaign.siege->port);
  return means;
}

Means field_means(const Campaign& campaign, AreaId area) {
  return {.areas = campaign.world().as_set(area), .sea = false};
}

Means native_means(const Campaign& campaign, AreaId area) {
  return {.ranges = campaign.world().as_set(area), .rail = false, .sea = false};
}

Means fleet_means() {
  Means means = safe_conduct();
  means.land = false;
  return means;
}

Means by_water(Means means) {
  means.land = false;
  means.river = true;
  return means;
}

Days length(const Route& route) {
  Days sum;
  for (const Leg& leg : route) sum += leg.days;
  return sum;
}

Routes::Routes(const Campaign& campaign, const Position& from, const Means& means, std::optional<std::size_t> goal)
    : world_(&campaign.world()),
      start_(start_of(*world_, from)),
      voyage_(from.voyage),
      arrivals_(world_->boxes().size()) {
  const Network network{campaign, means};
  std::priority_queue<std::uint64_t, std::vector<std::uint64_t>, std::greater<>> frontier;
  arrivals_[start_].effort = effort_of(voyage_ ? voyage_->left : Days{}, false);
  frontier.push(arrivals_[start_].effort + start_);
  while (!frontier.empty()) {
    const std::size_t box = frontier.top() % one_voyage;
    const std::uint64_t effort = frontier.top() - box;
    frontier.pop();
    if (box == goal) return;
    if (effort > arrivals_[box].effort) continue;
    for (const Link& link : world_->links(box)) {
      Arrival& best = arrivals_[link.to];
      const auto time = best.effort > effort ? network.crossing_time(box, link) : std::nullopt;
      if (!time) continue;
      const std::uint64_t next = effort + effort_of(*time, link.sea_lane.has_value());
      if (best.effort <= next) continue;
      best = {next, static_cast<std::uint32_t>(box), link.sea_lane.has_value()};
      frontier.push(next + link.to);
    }
  }
}

std::optional<Route> Routes::between(const Campaign& campaign, const Position& from, BoxId to, const Means& means) {
  const World& world = campaign.world();
  const std::size_t goal = world.index(to);
  // A march inside one area is soon found, and secret. It must leave no trace that another seat could time.
  RouteCache* const cache = means.elsewhere ? world.route_cache() : nullptr;
  if (cache == nullptr) return Routes{campaign, from, means, goal}.to(to);
  const std::string network = network_key(campaign, means);
  std::optional<std::vector<Hop>> hops = cache->find(network, start_of(world, from), goal);
  if (!hops) {
    hops = Routes{campaign, from, means, goal}.hops_to(goal);
    if (!hops) return {};
    if (!hops->empty()) cache->keep(network, start_of(world, from), *hops);
  }
  return route_of(world, from.voyage, *hops);
}

std::optional<Days> Routes::days_to(BoxId box) const {
  const std::uint64_t effort = arrivals_[world_->index(box)].effort;
  return effort == unreached ? std::nullopt : std::optional{days_of(effort)};
}

std::optional<std::vector<Hop>> Routes::hops_to(std::size_t box) const {
  if (arrivals_[box].effort == unreached) return {};
  std::vector<Hop> hops;
  for (; box != start_; box = arrivals_[box].from) {
    const Arrival& arrival = arrivals_[box];
    hops.push_back({box, days_of(arrival.effort) - days_of(arrivals_[arrival.from].effort), arrival.by_sea});
  }
  std::ranges::reverse(hops);
  return hops;
}

std::optional<Route> Routes::to(BoxId box) const {
  const auto hops = hops_to(world_->index(box));
  return hops ? std::optional{route_of(*world_, voyage_, *hops)} : std::nullopt;
}

Stage travel(const Position& from, Route route, Days allowance) {
  Stage stage{.position = from};
  auto leg = route.begin();
  for (; leg != route.end() && leg->days <= allowance; ++leg) {
    allowance -= leg->days;
    stage.position = {.box = leg->to};
    stage.sailed = stage.sailed || leg->by_sea;
  }
  if (leg != route.end() && leg->by_sea && allowance > Days{}) {
    leg->days -= allowance;
    stage.position.voyage = Voyage{leg->to, leg->days};
    stage.sailed = true;
  }
  route.erase(route.begin(), leg);
  stage.rest = std::move(route);
  return stage;
}

Timetable timetable(const Position& from, const Route& route, Days allowance) {
  Timetable times;
  Stage stage{.position = from, .rest = route};
  while (times.months == 0 || !stage.rest.empty()) {
    stage = travel(stage.position, std::move(stage.rest), allowance);
    ++times.months;
    if (stage.sailed) ++times.months_at_sea;
  }
  return times;
}

}  // namespace despatch::rules
