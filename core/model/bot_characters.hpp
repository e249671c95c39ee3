#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/model/fields.hpp"

namespace despatch {

enum class Temperament : std::uint8_t { hawk, economiser, humanitarian, place_seeker };
DESPATCH_WORDS(Temperament, hawk, economiser, humanitarian, place_seeker)

struct BotCharacter {
  std::string name;
  Temperament temperament = Temperament::place_seeker;
};
DESPATCH_FIELDS(BotCharacter, name, temperament)

// The bot for a campaign's seat, counting from 0: one of the scenario's, or of the default list once those run out.
// Its name is marked as a bot's.
BotCharacter bot_character(const std::optional<std::vector<BotCharacter>>& listed, std::size_t seat);

}  // namespace despatch
