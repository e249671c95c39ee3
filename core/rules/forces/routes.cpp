#include "core/rules/forces/routes.hpp"

#include <algorithm>
#include <functional>
#include <queue>
#include <tuple>

#include "core/rules/forces/ground.hpp"

namespace despatch::rules {
namespace {

std::vector<bool> only(const World& world, const std::vector<BoxId>& boxes) {
  std::vector<bool> chosen(world.boxes().size());
  for (const BoxId box : boxes) chosen[world.index(box)] = true;
  return chosen;
}

// The railways built in play, as pairs of box indexes, each both ways.
std::vector<std::pair<std::size_t, std::size_t>> lines_laid(const Campaign& campaign) {
  std::vector<std::pair<std::size_t, std::size_t>> lines;
  for (const Railway& line : campaign.structures.railways) {
    const std::size_t from = campaign.world().index(line.from);
    const std::size_t to = campaign.world().index(line.to);
    lines.insert(lines.end(), {{from, to}, {to, from}});
  }
  return lines;
}

std::optional<Days> crossing_time(const Campaign& campaign, const Link& link, bool newly_laid, const Means& means) {
  if (!means.may_enter[link.to]) return {};
  if (link.sea_lane) {
    const SeaLane& lane = campaign.scenario().map.sea_lanes[*link.sea_lane];
    const bool open = !lane.opened_by || campaign.played_out.contains(*lane.opened_by);
    return means.sea && open ? std::optional{lane.days} : std::nullopt;
  }
  const MovementTable& table = campaign.rule_tables().movement;
  if (means.river && link.river) return table.river;
  if (!means.land) return {};
  if (means.rail && (link.rail || newly_laid)) return table.rail;
  return campaign.world().boxes()[link.to].terrain == Terrain::rough ? table.rough : table.clear;
}

}  // namespace

Means safe_conduct(const Campaign& campaign) { return {std::vector<bool>(campaign.world().boxes().size(), true)}; }

Means imperial_means(const Campaign& campaign, bool overland) {
  const World& world = campaign.world();
  Means means = safe_conduct(campaign);
  means.sea = !overland;
  for (const auto& [area, province] : campaign.provinces) {
    if (is_open(campaign, area)) continue;
    for (const BoxId box : world.boxes_of(area)) means.may_enter[world.index(box)] = is_open(campaign, box);
  }
  return means;
}

Means field_means(const Campaign& campaign, AreaId area) {
  return {.may_enter = only(campaign.world(), campaign.world().boxes_of(area)), .sea = false};
}

Means native_means(const Campaign& campaign, AreaId area) {
  return {.may_enter = only(campaign.world(), campaign.world().range_of(area)), .rail = false, .sea = false};
}

Means fleet_means(const Campaign& campaign) {
  Means means = safe_conduct(campaign);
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
      start_(world_->index(from.voyage ? from.voyage->to : from.box)),
      voyage_(from.voyage),
      arrivals_(world_->boxes().size()) {
  using Waiting = std::tuple<Days, int, std::size_t>;
  std::priority_queue<Waiting, std::vector<Waiting>, std::greater<>> frontier;
  const Days at_start = voyage_ ? voyage_->left : Days{};
  arrivals_[start_] = Arrival{.days = at_start};
  frontier.emplace(at_start, 0, start_);
  const auto laid = lines_laid(campaign);
  while (!frontier.empty()) {
    const auto [days, voyages, box] = frontier.top();
    frontier.pop();
    if (box == goal) return;
    for (const Link& link : world_->links(box)) {
      const auto time = crossing_time(campaign, link, has(laid, std::pair{box, link.to}), means);
      if (!time) continue;
      const bool by_sea = link.sea_lane.has_value();
      const Arrival next{days + *time, voyages + (by_sea ? 1 : 0), box, by_sea};
      auto& best = arrivals_[link.to];
      if (best && std::tie(best->days, best->voyages) <= std::tie(next.days, next.voyages)) continue;
      best = next;
      frontier.emplace(next.days, next.voyages, link.to);
    }
  }
}

std::optional<Route> Routes::between(const Campaign& campaign, const Position& from, BoxId to, const Means& means) {
  return Routes{campaign, from, means, campaign.world().index(to)}.to(to);
}

std::optional<Days> Routes::days_to(BoxId box) const {
  const auto& arrival = arrivals_[world_->index(box)];
  return arrival ? std::optional{arrival->days} : std::nullopt;
}

std::optional<Route> Routes::to(BoxId box) const {
  if (!days_to(box)) return {};
  Route route;
  for (std::size_t at = world_->index(box); at != start_;) {
    const Arrival& arrival = arrivals_[at].value();
    route.push_back({world_->boxes()[at].id, arrival.days - arrivals_[arrival.from].value().days, arrival.by_sea});
    at = arrival.from;
  }
  if (voyage_) route.push_back({voyage_->to, voyage_->left, true});
  std::ranges::reverse(route);
  return route;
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
  stage.rest.assign(leg, route.end());
  return stage;
}

Timetable timetable(const Position& from, const Route& route, Days allowance) {
  Timetable times;
  Stage stage{.position = from, .rest = route};
  while (times.months == 0 || !stage.rest.empty()) {
    stage = travel(stage.position, stage.rest, allowance);
    ++times.months;
    if (stage.sailed) ++times.months_at_sea;
  }
  return times;
}

}  // namespace despatch::rules
