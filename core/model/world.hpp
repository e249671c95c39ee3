#pragma once

#include <boost/unordered/unordered_flat_map.hpp>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/model/lookup.hpp"
#include "core/model/route_cache.hpp"
#include "core/model/scenario.hpp"
#include "core/model/settings.hpp"

namespace despatch {

// One way out of a box.
struct Link {
  std::size_t to = 0;  // An index into the scenario's boxes.
  std::optional<std::size_t> sea_lane;
  bool rail = false;
  bool river = false;
  Days days;  // By road, or by the sea lane.
};

// Some of a scenario's areas, a bit for each in their order.
using AreaSet = std::uint64_t;

// Which areas a box counts for.
struct Belonging {
  AreaSet home = 0;
  AreaSet range = 0;
  AreaSet border = 0;
  bool has_politics = false;
};

// What never changes in a campaign: its settings, and its scenario with indexes. The scenario must be sound.
class World {
 public:
  World(Scenario scenario, Settings settings, std::shared_ptr<RouteCache> routes = {});

  [[nodiscard]] const Scenario& scenario() const { return scenario_; }
  [[nodiscard]] const Vocabulary& words() const { return scenario_.words; }
  [[nodiscard]] const Settings& settings() const { return settings_; }

  [[nodiscard]] const Area& area(AreaId id) const { return by_id(scenario_.areas, id); }
  [[nodiscard]] const Side& side_of(AreaId id) const { return by_id(scenario_.sides, area(id).side); }
  [[nodiscard]] const Arm& arm(ArmId id) const { return by_id(scenario_.arms, id); }
  [[nodiscard]] const Troop& troop(TroopId id) const { return by_id(scenario_.troops, id); }
  [[nodiscard]] const Nationality& nationality_of(TroopId id) const {
    return by_id(scenario_.nationalities, troop(id).nationality);
  }
  [[nodiscard]] const Upkeep& upkeep_of(TroopId id) const { return by_id(scenario_.upkeep, troop(id).upkeep); }
  // Null for troops. A vessel has no Troop, and so no nationality, arm or upkeep.
  [[nodiscard]] const Vessel* vessel(TroopId id) const { return find_id(scenario_.vessels, id); }
  [[nodiscard]] const std::string& unit_name(TroopId id) const {
    return vessel(id) != nullptr ? vessel(id)->name : troop(id).name;
  }
  [[nodiscard]] const std::vector<std::string>& names_for(TroopId id) const {
    return vessel(id) != nullptr ? vessel(id)->names : troop(id).names;
  }
  [[nodiscard]] BoxId depot_of(TroopId id) const {
    return vessel(id) != nullptr ? scenario_.home : nationality_of(id).depot;
  }
  [[nodiscard]] const Arm& arm_of(TroopId id) const { return arm(troop(id).arm); }
  [[nodiscard]] const Post& post(PostId id) const { return by_id(scenario_.posts, id); }
  [[nodiscard]] const Style& style(StyleId id) const { return by_id(scenario_.tactics.styles, id); }
  [[nodiscard]] const Card& card(CardId id) const { return by_id(scenario_.cards, id); }

  [[nodiscard]] const std::vector<Box>& boxes() const { return scenario_.map.boxes; }
  [[nodiscard]] bool has_box(BoxId id) const { return index_.contains(id); }
  [[nodiscard]] std::size_t index(BoxId id) const { return index_.at(id); }
  [[nodiscard]] const Box& box(BoxId id) const { return boxes()[index(id)]; }
  [[nodiscard]] const Region& region_of(BoxId id) const { return scenario_.map.regions[places_[index(id)].region]; }
  [[nodiscard]] const std::vector<Link>& links(std::size_t box) const { return places_[box].links; }
  // None, one, or two for a shared box.
  [[nodiscard]] const std::vector<AreaId>& areas_of(BoxId id) const { return places_[index(id)].areas; }
  [[nodiscard]] bool lies_in(BoxId box, AreaId area) const { return has(areas_of(box), area); }
  [[nodiscard]] const std::vector<BoxId>& boxes_of(AreaId area) const { return lands_.at(area).home; }
  // The area's own boxes and those abroad where its side may march.
  [[nodiscard]] const std::vector<BoxId>& range_of(AreaId area) const { return lands_.at(area).range; }
  // The boxes outside an area that adjoin it, and other regions' boxes that it shares.
  [[nodiscard]] const std::vector<BoxId>& border_of(AreaId area) const { return lands_.at(area).border; }

  [[nodiscard]] AreaSet as_set(AreaId area) const { return lands_.at(area).set; }
  [[nodiscard]] const Belonging& belonging(std::size_t box) const { return places_[box].belonging; }
  // Whether there is a box to which both areas' sides may march.
  [[nodiscard]] bool share_ground(AreaId one, AreaId other) const { return (lands_.at(one).met & as_set(other)) != 0; }
  // Null if there is none.
  [[nodiscard]] RouteCache* route_cache() const { return routes_.get(); }

  // "Khartoum (Sudan 8)".
  [[nodiscard]] std::string place_name(BoxId id) const;

 private:
  struct Place {
    std::size_t region = 0;
    std::vector<AreaId> areas;
    std::vector<Link> links;
    Belonging belonging;
  };
  struct Land {
    std::vector<BoxId> home;
    std::vector<BoxId> range;
    std::vector<BoxId> border;
    AreaSet set = 0;
    AreaSet met = 0;  // Those whose range meets this one.
  };
  [[nodiscard]] Place survey(const Box& box) const;
  [[nodiscard]] Land survey(const Area& area) const;
  void note_belonging(Land& land, AreaSet set);

  Scenario scenario_;
  Settings settings_;
  boost::unordered_flat_map<BoxId, std::size_t, std::hash<BoxId>> index_;
  std::vector<Place> places_;
  boost::unordered_flat_map<AreaId, Land, std::hash<AreaId>> lands_;
  std::shared_ptr<RouteCache> routes_;
};

}  // namespace despatch
