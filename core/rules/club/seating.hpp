#pragma once

#include <string>

#include "core/model/leaving.hpp"
#include "core/rules/engine/turn.hpp"

// People come and go. What was given to the person ends with him, and whatever is being decided is counted again.
namespace despatch::rules {

// In a member's seat or the umpire's chair.
void seat_person(Turn& turn, SeatId seat, const std::string& name);

// A bot keeps a member's seat. An organiser who leaves his own goes to his chair.
void unseat(Turn& turn, SeatId seat, Leaving how, Instant now);

// Takes off the roll the seats whose holders were removed long enough ago. False if there are none.
bool expire_removals(Turn& turn, Instant now);

}  // namespace despatch::rules
