#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/model/campaign.hpp"

// The quickest way from box to box (§8.1).
namespace despatch::rules {

// What a traveller may use.
struct Means {
  [[nodiscard]] bool may_enter(const World& world, std::size_t box) const;

  AreaSet areas = 0;                 // Whose boxes are open to him.
  AreaSet ranges = 0;                // Wherever these areas' sides may march is open too.
  bool elsewhere = false;            // So is a box without politics.
  std::optional<std::size_t> siege;  // And this one.
  bool land = true;
  bool rail = true;
  bool sea = true;
  bool river = false;
};

// Anywhere, closed or not, as envoys and evacuated troops go.
Means safe_conduct();
Means imperial_means(const Campaign& campaign, bool overland);
// Overland, and never leaving the area.
Means field_means(const Campaign& campaign, AreaId area);
Means native_means(const Campaign& campaign, AreaId area);
Means fleet_means();
// The same freedom, but by river in place of road and rail.
Means by_water(Means means);

struct Leg {
  BoxId to;
  Days days;
  bool by_sea = false;
};
using Route = std::vector<Leg>;

Days length(const Route& route);

// Every route from one position. A voyage under way is finished first.
class Routes {
 public:
  Routes(const Campaign& campaign, const Position& from, const Means& means) : Routes(campaign, from, means, {}) {}
  // One route, which is quicker to find than all.
  static std::optional<Route> between(const Campaign& campaign, const Position& from, BoxId to, const Means& means);

  [[nodiscard]] std::optional<Days> days_to(BoxId box) const;
  [[nodiscard]] std::optional<Route> to(BoxId box) const;

 private:
  Routes(const Campaign& campaign, const Position& from, const Means& means, std::optional<std::size_t> goal);
  [[nodiscard]] std::optional<std::vector<Hop>> hops_to(std::size_t box) const;

  struct Arrival {
    std::uint64_t effort = unreached;  // The days, and then the voyages: of two routes as quick, fewer is cheaper.
    std::uint32_t from = 0;
    bool by_sea = false;
  };
  static constexpr std::uint64_t unreached = UINT64_MAX;

  const World* world_;
  std::size_t start_;
  std::optional<Voyage> voyage_;
  std::vector<Arrival> arrivals_;
};

// One month along a route. A box is entered whole or not at all, but a voyage may run on into the next month.
struct Stage {
  Position position;
  Route rest;
  bool sailed = false;
};
Stage travel(const Position& from, Route route, Days allowance);

struct Timetable {
  int months = 0;
  int months_at_sea = 0;
};
Timetable timetable(const Position& from, const Route& route, Days allowance);

}  // namespace despatch::rules
