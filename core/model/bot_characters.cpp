#include "core/model/bot_characters.hpp"

#include <array>

namespace despatch {
namespace {

// Invented, so that no bot's vote is put in the mouth of a real person.
constexpr std::array default_bots{"Lord Ashmarsh",     "Sir Hector Brayle",  "Mr Cawthrell",  "Dr Dunmallow",
                                  "Lord Elverstoke",   "Colonel Fenwrack",   "Mr Garrowby",   "Canon Hallowmere",
                                  "Sir Ivo Inchbrook", "Major Jessamond",    "Mr Kettlewick", "Dr Larkhaven",
                                  "Lord Marlcombe",    "Captain Northwold",  "Mr Oddingale",  "Sir Piers Pellmoor",
                                  "Lord Quenhurst",    "Colonel Rookhallow", "Mr Stintwell",  "Dr Thistlemere"};
constexpr std::array temperaments_in_turn{Temperament::place_seeker, Temperament::hawk, Temperament::economiser,
                                          Temperament::humanitarian};

}  // namespace

BotCharacter bot_character(const std::optional<std::vector<BotCharacter>>& listed, std::size_t seat) {
  if (listed && seat < listed->size()) return {listed->at(seat).name + " (bot)", listed->at(seat).temperament};
  const std::size_t round = seat / default_bots.size();
  const std::string name = default_bots.at(seat % default_bots.size());
  return {name + (round == 0 ? "" : " " + std::to_string(round + 1)) + " (bot)",
          temperaments_in_turn.at(seat % temperaments_in_turn.size())};
}

}  // namespace despatch
