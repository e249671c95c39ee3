#pragma once

#include <vector>

#include "core/model/world.hpp"
#include "core/view/view.hpp"

namespace despatch::view {

// briefing_roster.cpp
std::vector<RosterLine> roster_of(const World& world, const Engagement& engagement, Party party, RosterStyle style);

// briefing_stands.cpp. It lists one side's troops and field guns.
std::vector<RosterLine> roster_in_stands(const World& world, const Engagement& engagement, Party party,
                                         const std::vector<Piece>& pieces);

// briefing_stakes.cpp
std::vector<Fact> stakes_of(const World& world, const View& view, const Engagement& engagement, Party party);

}  // namespace despatch::view
