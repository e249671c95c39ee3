#include "core/rules/battles/battlefield.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/tactics/companion/mustering.hpp"
#include "core/tactics/companion/roster.hpp"
#include "core/tactics/mechanics/forces.hpp"

namespace despatch::rules {
namespace {

Mount mount_of(const Arm& arm) { return arm.mounted ? Mount::horse : Mount::foot; }

Walls walls_at(const Box& box, const Engagement& engagement) {
  if (engagement.fort) return engagement.fort == FortSize::large ? Walls::large_fort : Walls::small_fort;
  return box.city || engagement.garrison ? Walls::city : Walls::none;
}

PeopleId people_of(const World& world, TroopId troop) { return PeopleId{world.troop(troop).nationality.text()}; }

// Natives form their units from the whole army (§11.1), so the nearest whole number of them stands outside.
void leave_outside(Tabletop& table, const Engagement& engagement) {
  Strength natives = engagement.natives_outside;
  for (Piece& piece : table.pieces) {
    const auto* troops = tactics::as<piece::Troops>(piece);
    if (troops == nullptr) continue;
    if (troops->unit) {
      if (engagement.units_outside.contains(*troops->unit)) piece.cover = Cover::open;
    } else if (natives[troops->arm] * 2 >= troops->mustered) {
      natives[troops->arm] -= troops->mustered;
      piece.cover = Cover::open;
    }
  }
}

}  // namespace

Ground ground_of(const World& world, const Engagement& engagement) {
  const Box& box = world.box(engagement.box);
  return {box.terrain == Terrain::rough, !box.rivers.empty(),         walls_at(box, engagement), engagement.garrison,
          engagement.outposts,           box.city && engagement.fort, engagement.sallied};
}

std::string name_on_table(const World& world, const Combatant& unit) {
  if (!unit.name.empty()) return unit.name;
  return fmt::format("{} no. {}", world.unit_name(unit.troop), unit.unit.value);
}

std::vector<TroopId> troops_engaged(const Engagement& engagement) {
  std::vector<TroopId> kinds;
  for (const Combatant& unit : engagement.imperial) {
    if (!has(kinds, unit.troop)) kinds.push_back(unit.troop);
  }
  return kinds;
}

tactics::Match match_of(const World& world, const Engagement& engagement) {
  const Side& side = world.side_of(engagement.area);
  tactics::Match match{{.name = "Imperial troops",
                        .guns = engagement.imperial_guns,
                        .boat_guns = engagement.gunboat_guns,
                        .boats = static_cast<int>(engagement.gunboats.size())},
                       {.name = side.name, .guns = engagement.native_guns},
                       engagement.attacker,
                       ground_of(world, engagement)};
  for (const TroopId troop : troops_engaged(engagement)) {
    const Nationality& nationality = world.nationality_of(troop);
    tactics::Contingent& troops = match.imperial.troops.emplace_back(
        tactics::Contingent{world.troop(troop).name, nationality.fights_as, mount_of(world.arm_of(troop))});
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
  if (engagement.garrison) {
    (engagement.garrison == Party::imperial ? match.imperial : match.native).works =
        tactics::cover_behind(match.ground.walls);
  }
  return match;
}

bool fits_a_table(const World& world, const Engagement& engagement) {
  constexpr int most_pieces_set_out = 300;
  auto pieces = std::ssize(engagement.imperial) + std::ssize(engagement.gunboats) + engagement.imperial_guns +
                engagement.gunboat_guns + engagement.native_guns;
  for (const auto& [arm, figures] : engagement.natives)
    pieces += std::ssize(tactics::units_of(figures, world.scenario().tactics.native_unit));
  return pieces <= most_pieces_set_out;
}

Tabletop set_out(const World& world, const Engagement& engagement) {
  Tabletop table{.scene = {.ground = ground_of(world, engagement)}};
  tactics::PieceFactory factory{world.scenario(), table};
  for (const Combatant& unit : engagement.imperial) {
    const Troop& troop = world.troop(unit.troop);
    factory.add_counter(people_of(world, troop.id), troop.arm, unit.figures, unit.unit, name_on_table(world, unit));
  }
  factory.add_guns(Party::imperial, engagement.imperial_guns);
  for (const Combatant& boat : engagement.gunboats) {
    factory.add_gunboat(boat.unit, name_on_table(world, boat), world.vessel(boat.troop)->guns);
  }
  for (const auto& [arm, figures] : engagement.natives)
    factory.add_units(Party::native, PeopleId{world.side_of(engagement.area).id.text()}, arm, figures);
  factory.add_guns(Party::native, engagement.native_guns);
  leave_outside(table, engagement);
  return table;
}

}  // namespace despatch::rules
