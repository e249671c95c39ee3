#include "core/rules/battles/battlefield.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/tactics/companion/mustering.hpp"
#include "core/tactics/companion/roster.hpp"
#include "core/tactics/mechanics/forces.hpp"

namespace despatch::rules {
namespace {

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

std::string name_on_table(const World& world, const Combatant& unit) {
  if (!unit.name.empty()) return unit.name;
  return fmt::format("{} no. {}", world.unit_name(unit.troop), unit.unit.value);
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
