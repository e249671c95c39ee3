#include <unordered_map>
#include <unordered_set>

#include "core/model/lookup.hpp"
#include "protocol/scenario/soundness.hpp"

namespace despatch::scenario {
namespace {

// Keeps an envoy's longest journey within the years that a month can be written in.
constexpr int most_months_on_a_lane = 12;

using BoxIndex = std::unordered_map<BoxId, const Box*>;

void check_links(const BoxIndex& boxes, const Box& box, const std::string& path, Findings& findings) {
  using Links = std::pair<const char*, std::vector<BoxId> Box::*>;
  for (const Links& links : {Links{"neighbours", &Box::neighbours}, {"rails", &Box::rails}, {"rivers", &Box::rivers}}) {
    each_of(box.*links.second, path + "." + links.first, [&](BoxId id, const std::string& at) {
      const auto other = boxes.find(id);
      if (other == boxes.end()) return;
      if (id == box.id) {
        findings.object_to(at, "a box cannot lead to itself");
      } else if (!has(box.neighbours, id)) {
        findings.object_to(at, fmt::format("\"{}\" is not among this box's neighbours", id.text()));
      } else if (!has(other->second->*links.second, box.id)) {
        findings.object_to(
            at, fmt::format(R"("{}" must list "{}" among its {} too)", id.text(), box.id.text(), links.first));
      }
    });
  }
}

void check_lane(const Scenario& scenario, const SeaLane& lane, const std::string& path, Findings& findings) {
  check_port(scenario, lane.from, path + ".from", findings);
  check_port(scenario, lane.to, path + ".to", findings);
  if (lane.from == lane.to) findings.object_to(path + ".to", "a lane cannot end where it starts");
  const Card* const card = lane.opened_by ? find_id(scenario.cards, *lane.opened_by) : nullptr;
  if (card != nullptr && !holds<effect::OpenLanes>(card->effects))
    findings.object_to(path + ".opened_by", "that card has no open_lanes effect");
}

// An envoy sails from home, and troops are evacuated, whichever cards have been drawn.
void check_connected(const Scenario& scenario, Findings& findings) {
  if (find_id(scenario.map.boxes, scenario.home) == nullptr) return;
  std::unordered_map<BoxId, std::vector<BoxId>> ways;
  const auto join = [&](BoxId a, BoxId b) {
    ways[a].push_back(b);
    ways[b].push_back(a);
  };
  for (const Box& box : scenario.map.boxes) {
    for (const BoxId next : box.neighbours) join(box.id, next);
  }
  for (const SeaLane& lane : scenario.map.sea_lanes) {
    if (!lane.opened_by) join(lane.from, lane.to);
  }
  std::unordered_set<BoxId> reached;
  const auto flood = [&](BoxId start) {
    for (std::vector<BoxId> frontier{start}; !frontier.empty();) {
      const BoxId box = frontier.back();
      frontier.pop_back();
      if (reached.insert(box).second) frontier.insert(frontier.end(), ways[box].begin(), ways[box].end());
    }
  };
  flood(scenario.home);
  each_of(scenario.map.boxes, "map.boxes", [&](const Box& box, const std::string& path) {
    if (reached.contains(box.id)) return;
    findings.object_to(path + ".id",
                       fmt::format(R"(no neighbours or lanes open from the start join "{}" to home)", box.id.text()));
    flood(box.id);
  });
}

void check_movement(const Scenario& scenario, Findings& findings) {
  const MovementTable& table = scenario.tables.movement;
  using Step = std::pair<const char*, Days>;
  for (const auto& [name, days] :
       {Step{"rail", table.rail}, {"clear", table.clear}, {"rough", table.rough}, {"river", table.river}}) {
    if (days > table.allowance)
      findings.object_to("tables.movement.allowance", fmt::format("a month is too short for one box by \"{}\"", name));
  }
  const auto is_endless = [&](const SeaLane& lane) { return lane.days > table.allowance * most_months_on_a_lane; };
  if (const auto lane = std::ranges::find_if(scenario.map.sea_lanes, is_endless);
      lane != scenario.map.sea_lanes.end()) {
    findings.object_to("tables.movement.allowance",
                       fmt::format(R"(the lane from "{}" to "{}" would take more than {} months)", lane->from.text(),
                                   lane->to.text(), most_months_on_a_lane));
  }
}

}  // namespace

const Region* region_at(const Scenario& scenario, BoxId box) {
  const Box* const found = find_id(scenario.map.boxes, box);
  return found == nullptr ? nullptr : find_id(scenario.map.regions, found->region);
}

void check_port(const Scenario& scenario, BoxId box, const std::string& path, Findings& findings) {
  const Box* const found = find_id(scenario.map.boxes, box);
  if (found != nullptr && !found->port) findings.object_to(path, fmt::format("\"{}\" is not a port", box.text()));
}

void check_map(const Scenario& scenario, Findings& findings) {
  const Map& map = scenario.map;
  BoxIndex boxes;
  for (const Box& box : map.boxes) boxes.emplace(box.id, &box);
  each_of(map.boxes, "map.boxes", [&](const Box& box, const std::string& path) {
    check_links(boxes, box, path, findings);
    const Region* const region = find_id(map.regions, box.region);
    if (region != nullptr && box.shared_with && box.shared_with == region->area)
      findings.object_to(path + ".shared_with", "the box lies in that area already");
  });
  each_of(map.sea_lanes, "map.sea_lanes",
          [&](const SeaLane& lane, const std::string& path) { check_lane(scenario, lane, path, findings); });
  if (const Region* const home = region_at(scenario, scenario.home); home != nullptr && home->area)
    findings.object_to("home", "home must lie in a region without an area, so that it is never closed");
  check_connected(scenario, findings);
  check_movement(scenario, findings);
}

}  // namespace despatch::scenario
