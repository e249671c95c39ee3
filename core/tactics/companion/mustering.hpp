#pragma once

#include <string>
#include <string_view>

#include "core/model/companion_entries.hpp"
#include "core/model/scenario.hpp"

namespace despatch::tactics {

// Puts new pieces on a table, named, armed and with full boxes. What it is given must be in the scenario.
class PieceFactory {
 public:
  PieceFactory(const Scenario& scenario, Tabletop& table) : scenario_(&scenario), table_(&table) {}

  // An Imperial unit from the map.
  void add_counter(PeopleId people, ArmId arm, Figures figures, UnitId unit, std::string name);
  // Forms figures into units (§11.1), and returns how many.
  int add_units(Party party, PeopleId people, ArmId arm, Figures figures);
  // The side must have troops to serve them.
  void add_guns(Party party, int guns);
  void add_gunboat(UnitId unit, const std::string& name, int guns);
  const Piece& add(const entry::AddTrain& train);
  const Piece& add(const entry::AddBoat& boat);

 private:
  const Piece& place(Party party, std::string name, const Body& body);
  [[nodiscard]] piece::Troops troops(Party party, PeopleId people, ArmId arm, Figures figures) const;
  [[nodiscard]] piece::Gun gun(Party party) const;
  [[nodiscard]] std::string numbered(Party party, std::string_view noun) const;

  const Scenario* scenario_;
  Tabletop* table_;
};

}  // namespace despatch::tactics
