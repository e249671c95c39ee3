#pragma once

#include <set>
#include <string>

#include "core/model/campaign.hpp"

// The position from which a campaign starts.
namespace despatch::event {

struct SetUpSaved {
  Opening opening;
};
DESPATCH_FIELDS(SetUpSaved, opening)

// `opening` has its month, its revenues and each outbreak's month and attacks filled in. Units, native forces and posts
// come by the events that follow.
struct PositionSet {
  Opening opening;
  std::set<CardId> played_out;
  std::string wording;
  bool brought_in = false;
};
DESPATCH_FIELDS(PositionSet, opening, played_out, wording, brought_in)

struct ForcesEntered {
  AreaId area;
  Army army;
};
DESPATCH_FIELDS(ForcesEntered, area, army)

}  // namespace despatch::event
