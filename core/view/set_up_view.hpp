#pragma once

#include <optional>
#include <vector>

#include "core/model/campaign.hpp"

// What a viewer may know of a position that is being brought in.
namespace despatch::view {

// The organiser's.
struct Draft {
  Opening opening;
  int revision = 0;
  std::vector<OpeningFault> faults;
};
DESPATCH_FIELDS(Draft, opening, revision, faults)

// A side whose forces the viewer may enter.
struct Muster {
  AreaId area;
  std::vector<OpeningForce> forces;
  bool entered = false;
  Figures most;
  std::vector<BoxId> boxes;
};
DESPATCH_FIELDS(Muster, area, forces, entered, most, boxes)

struct SetUp {
  std::optional<Draft> draft;
  std::vector<Muster> musters;
};
DESPATCH_FIELDS(SetUp, draft, musters)

SetUp set_up_of(const Campaign& campaign, SeatId viewer);

}  // namespace despatch::view
