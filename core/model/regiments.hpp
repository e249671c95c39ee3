#pragma once

#include <string>

#include "core/model/events.hpp"

namespace despatch {

// What a unit is called when its scenario has no name left for it: "17th British infantry".
std::string numbered_name(const World& world, const Unit& unit);

// Names each unit that an event raised with no name or a taken one, and writes up service records. Both follow from the
// events alone, so a campaign stored before there were names has them too.
void keep_regiments(Campaign& campaign, const Event& event);

}  // namespace despatch
