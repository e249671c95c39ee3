#pragma once

#include "core/model/world.hpp"
#include "core/view/view.hpp"

namespace despatch::view {

// One side's page for a battle. It is written from a view, and from that view's public sections alone, so any member
// may print either side's.
Briefing briefing_of(const World& world, const View& view, const Fight& battle, Party party, RosterStyle style);

}  // namespace despatch::view
