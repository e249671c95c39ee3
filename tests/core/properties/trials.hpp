#pragma once

#include <fmt/format.h>

#include <cstdlib>
#include <memory>
#include <string>

#include "core/rules/engine/founding.hpp"
#include "protocol/codec/embedded.hpp"
#include "protocol/stored/keyed_dice.hpp"
#include "protocol/stored/scenarios.hpp"
#include "tests/core/slow_build.hpp"

namespace despatch::test {

inline int from_environment(const char* name, int otherwise) {
  const char* const text = std::getenv(name);
  return text == nullptr ? otherwise : std::stoi(text);
}

// Everything about a trial follows from its seed, so `FIRST_SEED=N` with a count of 1 repeats a failure.
inline int first_seed() { return from_environment("FIRST_SEED", 0); }

inline std::string seed_text(int seed, int stream = 0) { return fmt::format("{:032x}{:032x}", stream, seed); }

inline const Scenario& printed_scenario() {
  static const Scenario scenario = protocol::read_scenario(embedded::scenarios().at("sun_never_sets.json"));
  return scenario;
}

inline Campaign blank_campaign(const Scenario& scenario, const Settings& settings) {
  Campaign blank;
  blank.shared_world = std::make_shared<const World>(scenario, settings);
  return blank;
}

// The first events of a campaign, with a bot in every seat.
inline std::vector<Event> opening(const Campaign& blank, const Dice& dice, bool practice) {
  std::vector<Event> events = practice ? rules::found_practice(blank, dice) : rules::found(blank, dice);
  const std::vector<SeatId> seats = get<event::Founded>(events.at(0)).seats;
  for (const SeatId seat : seats) events.emplace_back(event::Seated{seat, std::string{seat.text()}, true});
  return events;
}

}  // namespace despatch::test
