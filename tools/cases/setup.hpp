#pragma once

#include <map>
#include <optional>
#include <set>
#include <string_view>
#include <vector>

#include "core/model/campaign.hpp"

namespace despatch::cases {

const Scenario& built_in_scenario();

// A position to play from: the built-in scenario with no deck, until something here says otherwise.
struct Setup {
  Setup();

  // Puts a card, or "blank" for one that does nothing, at the bottom of the deck.
  void stack(std::string_view card);
  // "2 TROOP 1 TROOP at BOX", and then "outside" for units ordered out of the city. Units are numbered as they are
  // placed, and the first line clears away the scenario's deployment.
  void place_units(std::string_view line);
  // "100 ARM 20 ARM at BOX", and then "inside" for a force in the city.
  void place_force(AreaId area, std::string_view line);

  Scenario scenario;
  Settings settings;
  Month month;
  std::optional<Window> window;  // Without one the month is played from its card.
  std::map<AreaId, int> levels;
  std::optional<std::vector<Garrison>> deployment;
  std::set<UnitId> ordered_out;
  std::map<AreaId, Army> armies;
  std::optional<SeatId> organiser;
  std::optional<Instant> clock;  // With one, bots move, deadlines are kept and alerts are raised.
  std::set<SeatId> bots;
  std::map<SeatId, std::string> names;
  bool umpire = false;
};

}  // namespace despatch::cases
