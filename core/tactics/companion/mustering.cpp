#include "core/tactics/companion/mustering.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

#include "core/model/lookup.hpp"
#include "core/tactics/battle/match.hpp"
#include "core/tactics/companion/roster.hpp"
#include "core/tactics/companion/throws.hpp"
#include "core/tactics/mechanics/forces.hpp"
#include "core/tactics/mechanics/river.hpp"
#include "core/tactics/mechanics/supply.hpp"

namespace despatch::tactics {
namespace {

const Style& style_named(const Scenario& scenario, Party party, PeopleId people) {
  return by_id(scenario.tactics.styles, find_people(scenario, party, people).value().style);
}

std::string_view whose(Party party) { return party == Party::imperial ? "Imperial" : "Native"; }

}  // namespace

void PieceFactory::add_counter(PeopleId people, ArmId arm, Figures figures, UnitId unit, std::string name) {
  piece::Troops counter = troops(Party::imperial, people, arm, figures);
  counter.unit = unit;
  counter.firearms = units_with_firearms(1, style_named(*scenario_, Party::imperial, people)) == 1;
  place(Party::imperial, std::move(name), counter);
}

int PieceFactory::add_units(Party party, PeopleId people, ArmId arm, Figures figures) {
  const Arm& kind = by_id(scenario_->arms, arm);
  const auto sizes = units_of(figures, party == Party::imperial ? kind.unit_figures : scenario_->tactics.native_unit);
  const std::string noun = fmt::format("{} {}", find_people(*scenario_, party, people).value().adjective, kind.name);
  const auto units = static_cast<int>(sizes.size());
  int without_firearms = units - units_with_firearms(units, style_named(*scenario_, party, people));
  for (const Figures size : sizes) {
    piece::Troops unit = troops(party, people, arm, size);
    unit.firearms = without_firearms-- <= 0;
    place(party, numbered(party, noun), unit);
  }
  return units;
}

void PieceFactory::add_guns(Party party, int guns) {
  for (int added = 0; added < guns; ++added)
    place(party, numbered(party, fmt::format("{} gun", whose(party))), gun(party));
}

void PieceFactory::add_gunboat(UnitId unit, const std::string& name, int guns) {
  const PieceId boat = place(Party::imperial, name, piece::Boat{.unit = unit, .crew = full_crew(false)}).id;
  for (int number = 1; number <= guns; ++number) {
    piece::Gun mounted = gun(Party::imperial);
    mounted.aboard = boat;
    place(Party::imperial, fmt::format("{}, gun {}", name, number), mounted);
  }
}

const Piece& PieceFactory::add(const entry::AddTrain& train) {
  const std::string noun = fmt::format("{} {}", whose(train.party), train.wagon ? "wagon" : "pack train");
  return place(train.party, numbered(train.party, noun),
               piece::Train{train.load, train.wagon, train.animals, handlers_needed(train.animals)});
}

const Piece& PieceFactory::add(const entry::AddBoat& boat) {
  const std::string_view unpowered = boat.hull == Hull::dhow ? "dhow" : "barge";
  const std::string noun = fmt::format("{} {}", whose(boat.party), boat.hull == Hull::steamer ? "steamer" : unpowered);
  return place(boat.party, numbered(boat.party, noun),
               piece::Boat{.hull = boat.hull, .crew = full_crew(boat.naval_party)});
}

const Piece& PieceFactory::place(Party party, std::string name, const Body& body) {
  const std::optional<PieceId> dice_of = dice_to_inherit(*table_);
  table_->last_piece = table_->last_piece.next();
  Piece& piece = table_->pieces.emplace_back(Piece{table_->last_piece, party, std::move(name), body});
  piece.dice_of = dice_of;
  piece.ammunition = full_ammunition(*scenario_, piece);
  const Ground& ground = table_->scene.ground;
  if (ground.garrison == party && as<piece::Boat>(piece) == nullptr && !boat_carrying(piece))
    piece.cover = cover_behind(ground.walls);
  return piece;
}

piece::Troops PieceFactory::troops(Party party, PeopleId people, ArmId arm, Figures figures) const {
  return {.people = people,
          .arm = arm,
          .mount = by_id(scenario_->arms, arm).mounted ? Mount::horse : Mount::foot,
          .formation = style_named(*scenario_, party, people).drilled ? Formation::line : Formation::column,
          .mustered = figures};
}

// The gunners come from the most numerous people that brings guns, or else from the most numerous of all.
piece::Gun PieceFactory::gun(Party party) const {
  std::map<PeopleId, Figures> present;
  for (const Piece& piece : table_->pieces) {
    if (const auto* unit = as<piece::Troops>(piece); unit != nullptr && piece.party == party)
      present[unit->people] += unit->mustered;
  }
  const People gunners = std::ranges::max(peoples(*scenario_, party), {}, [&](const People& each) {
    const Figures figures = present.contains(each.id) ? present.at(each.id) : Figures{};
    return std::pair{figures > Figures{} && each.figures_per_gun, figures};
  });
  return {.people = gunners.id, .gunners = scenario_->tactics.gun_crew};
}

std::string PieceFactory::numbered(Party party, std::string_view noun) const {
  for (int number = 1;; ++number) {
    std::string name = fmt::format("{} {}", noun, number);
    const auto is_namesake = [&](const Piece& piece) { return piece.party == party && piece.name == name; };
    if (std::ranges::none_of(table_->pieces, is_namesake)) return name;
  }
}

}  // namespace despatch::tactics
