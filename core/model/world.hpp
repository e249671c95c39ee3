#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/model/lookup.hpp"
#include "core/model/scenario.hpp"
#include "core/model/settings.hpp"

namespace despatch {

// One way out of a box.
struct Link {
  std::size_t to = 0;  // An index into the scenario's boxes.
  std::optional<std::size_t> sea_lane;
  bool rail = false;
  bool river = false;
};

// What never changes in a campaign: its settings, and its scenario with indexes. The scenario must be sound.
class World {
 public:
  World(Scenario scenario, Settings settings);

  [[nodiscard]] const Scenario& scenario() const { return scenario_; }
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

  // "Khartoum (Sudan 8)".
  [[nodiscard]] std::string place_name(BoxId id) const;

 private:
  struct Place {
    std::size_t region = 0;
    std::vector<AreaId> areas;
    std::vector<Link> links;
  };
  struct Land {
    std::vector<BoxId> home;
    std::vector<BoxId> range;
    std::vector<BoxId> border;
  };
  [[nodiscard]] Place survey(const Box& box) const;
  [[nodiscard]] Land survey(const Area& area) const;

  Scenario scenario_;
  Settings settings_;
  std::map<BoxId, std::size_t> index_;
  std::vector<Place> places_;
  std::map<AreaId, Land> lands_;
};

}  // namespace despatch
