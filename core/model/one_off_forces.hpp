#pragma once

#include <optional>
#include <vector>

#include "core/model/tabletop.hpp"

// The armies and the ground that somebody chooses for a battle outside any campaign.
namespace despatch {

struct OneOffTroops {
  PeopleId people;
  ArmId arm;
  Figures figures;
};
DESPATCH_FIELDS(OneOffTroops, people, arm, figures)

struct OneOffForces {
  static constexpr bool sparse = true;

  std::vector<OneOffTroops> imperial;
  std::vector<OneOffTroops> native;
  Party attacker = Party::native;
  bool rough = false;
  bool river = false;
  std::optional<Walls> walls;  // The defender is inside them.
  std::optional<Party> bot;
};
DESPATCH_FIELDS(OneOffForces, imperial, native, attacker, rough, river, walls, bot)

}  // namespace despatch
