#include "core/model/matching.hpp"

#include <fmt/format.h>

namespace despatch {
namespace {

Mount mount_of(const Arm& arm) { return arm.mounted ? Mount::horse : Mount::foot; }

Walls walls_at(const Box& box, const Engagement& engagement) {
  if (engagement.fort) return engagement.fort == FortSize::large ? Walls::large_fort : Walls::small_fort;
  return box.city || engagement.garrison ? Walls::city : Walls::none;
}

}  // namespace

Ground ground_of(const World& world, const Engagement& engagement) {
  const Box& box = world.box(engagement.box);
  return {box.terrain == Terrain::rough, !box.rivers.empty(),         walls_at(box, engagement), engagement.garrison,
          engagement.outposts,           box.city && engagement.fort, engagement.sallied};
}

std::vector<TroopId> troops_engaged(const Engagement& engagement) {
  std::vector<TroopId> kinds;
  for (const Combatant& unit : engagement.imperial) {
    if (!has(kinds, unit.troop)) kinds.push_back(unit.troop);
  }
  return kinds;
}

field::Match match_of(const World& world, const Engagement& engagement) {
  const Side& side = world.side_of(engagement.area);
  field::Match match{{.name = "Imperial troops",
                      .guns = engagement.imperial_guns,
                      .boat_guns = engagement.gunboat_guns,
                      .boats = static_cast<int>(engagement.gunboats.size())},
                     {.name = side.name, .guns = engagement.native_guns},
                     engagement.attacker,
                     ground_of(world, engagement)};
  for (const TroopId troop : troops_engaged(engagement)) {
    const Nationality& nationality = world.nationality_of(troop);
    field::Contingent& troops = match.imperial.troops.emplace_back(
        field::Contingent{world.troop(troop).name, nationality.fights_as, mount_of(world.arm_of(troop))});
    for (const Combatant& unit : engagement.imperial) {
      if (unit.troop != troop) continue;
      troops.figures += unit.figures;
      troops.regiments.push_back({unit.name, unit.figures});
      if (engagement.units_outside.contains(unit.unit)) troops.outside += unit.figures;
    }
    match.imperial.machine_gun = match.imperial.machine_gun || nationality.machine_gun;
  }
  for (const auto& [arm, figures] : engagement.natives) {
    match.native.troops.push_back({fmt::format("{} {}", side.adjective, world.arm(arm).name), side.fights_as,
                                   mount_of(world.arm(arm)), figures, figures_of(engagement.natives_outside, arm)});
  }
  for (const Combatant& boat : engagement.gunboats) {
    match.imperial.room_aboard =
        match.imperial.room_aboard.value_or(Figures{}) + by_id(world.scenario().vessels, boat.troop).capacity;
  }
  if (engagement.garrison) {
    (engagement.garrison == Party::imperial ? match.imperial : match.native).works =
        field::cover_behind(match.ground.walls);
  }
  return match;
}

}  // namespace despatch
