#pragma once

#include "core/model/battle.hpp"

namespace despatch::tactics {

struct Contender {
  int fighting_value = 0;  // Of all its figures together.
  int guns = 0;
  bool behind_walls = false;
  Plan plan;
  int dice = 0;  // The sum of two.
  int outposts = 0;
};

struct Verdict {
  Victor victor = Victor::draw;
  bool surrender = false;
  int imperial_loss_percent = 0;
  int native_loss_percent = 0;
};

// Settles a battle by strength and dice. The numbers are our own.
Verdict quick_battle(const Contender& imperial, const Contender& native);

}  // namespace despatch::tactics
