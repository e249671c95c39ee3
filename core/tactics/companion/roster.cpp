#include "core/tactics/companion/roster.hpp"

#include <algorithm>

#include "core/model/lookup.hpp"
#include "core/tactics/mechanics/casualties.hpp"
#include "core/tactics/mechanics/forces.hpp"
#include "core/tactics/mechanics/supply.hpp"

namespace despatch::tactics {

bool is_in_action(const Piece& piece) {
  return std::visit(
      Overloaded{[](const piece::Troops& troops) { return standing(troops) > Figures{}; },
                 [](const piece::Gun& gun) { return gun.gunners > Figures{} && !gun.ruined && !gun.taken; },
                 [](const piece::Train& train) { return train.animals > 0; },
                 [](const piece::Boat& boat) { return boat.state != Afloat::lost; }},
      piece.body);
}

std::optional<PieceId> boat_carrying(const Piece& piece) {
  if (const auto* troops = as<piece::Troops>(piece)) return troops->aboard;
  const auto* gun = as<piece::Gun>(piece);
  return gun == nullptr ? std::nullopt : gun->aboard;
}

std::optional<PieceId> boat_moving(const Tabletop& table, const Piece& piece) {
  const std::optional<PieceId> boat = boat_carrying(piece);
  if (!boat) return {};
  return std::get<piece::Boat>(by_id(table.pieces, *boat).body).towed_by.value_or(*boat);
}

bool is_in_melee(const Tabletop& table, PieceId id) {
  return std::ranges::any_of(table.scene.melees,
                             [&](const Melee& melee) { return melee.imperial == id || melee.native == id; });
}

bool is_inside_walls(const Tabletop& table, const Piece& piece) {
  const auto* troops = as<piece::Troops>(piece);
  return troops != nullptr &&
         (troops->in_building || (table.scene.ground.garrison == piece.party && piece.cover != Cover::open));
}

const Style& style_of(const Scenario& scenario, const Piece& piece) {
  const auto* troops = as<piece::Troops>(piece);
  const PeopleId people = troops != nullptr ? troops->people : std::get<piece::Gun>(piece.body).people;
  return by_id(scenario.tactics.styles, find_people(scenario, piece.party, people).value().style);
}

const Weapon* weapon_of(const Scenario& scenario, const Piece& piece) {
  const Tactics& tactics = scenario.tactics;
  if (const auto* gun = as<piece::Gun>(piece))
    return &by_id(tactics.weapons, gun->type == GunKind::machine ? tactics.machine_gun.value() : tactics.field_gun);
  const auto* troops = as<piece::Troops>(piece);
  return troops != nullptr && troops->firearms ? &by_id(tactics.weapons, style_of(scenario, piece).firearm) : nullptr;
}

int full_ammunition(const Scenario& scenario, const Piece& piece) {
  if (const auto* train = as<piece::Train>(piece)) return train->animals * rounds_per_animal(train->load);
  const Weapon* const weapon = weapon_of(scenario, piece);
  return weapon == nullptr ? 0 : weapon->rounds;
}

ArmyCount count_army(const Tabletop& table, Party party) {
  ArmyCount count;
  for (const Piece& piece : table.pieces) {
    const auto* troops = as<piece::Troops>(piece);
    if (troops == nullptr || piece.party != party) continue;
    count.mustered += troops->mustered;
    count.casualties += troops->fallen + troops->routed;
    count.standing += standing(*troops);
  }
  return count;
}

Casualties final_count(const Tactics& tactics, const Tabletop& table, const Piece& unit) {
  const auto& troops = std::get<piece::Troops>(unit.body);
  const bool drowned = troops.aboard && !is_in_action(by_id(table.pieces, *troops.aboard));
  Casualties count = drowned ? Casualties{.killed = troops.fallen} : killed_and_wounded(tactics, troops.fallen);
  count.routed = troops.routed;
  count.captured = troops.captured;
  const Conclusion& end = table.scene.conclusion.value();
  if (winner(end.victor) != other(unit.party)) return count;
  if (end.surrender) {
    count.captured += standing(troops);
  } else {
    count.carried_off = std::min(count.wounded, standing(troops));
  }
  return count;
}

}  // namespace despatch::tactics
