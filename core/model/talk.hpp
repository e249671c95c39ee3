#pragma once

#include <cstdint>
#include <optional>

#include "core/model/fields.hpp"
#include "core/model/ids.hpp"

namespace despatch {

enum class Channel : std::uint8_t { house, side, theatre, letter };
DESPATCH_WORDS(Channel, house, side, theatre, letter)

// The id of a side, a theatre or a seat, as the channel has it.
using Addressee = Id<struct AddresseeTag>;

// How much one seat has heard and read of one conversation. A letter's `to` is the other party.
struct Thread {
  Channel channel = Channel::house;
  std::optional<Addressee> to;
  int heard = 0;
  int read = 0;
  int exchanged = 0;  // Letters both ways, since the other seat last changed hands.
};
DESPATCH_FIELDS(Thread, channel, to, heard, read, exchanged)

}  // namespace despatch
