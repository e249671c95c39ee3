#pragma once

#include "core/model/events/opening.hpp"

namespace despatch {

void set_position(Campaign& campaign, const event::PositionSet& set);

}  // namespace despatch
