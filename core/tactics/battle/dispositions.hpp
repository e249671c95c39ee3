#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/tactics/battle/fight.hpp"

// The ways in which a skilled commander draws up an army.
namespace despatch::field {

// On a wing, part of the enemy has further to come, and so he arrives piecemeal.
enum class Stance : std::uint8_t { centre, wing, block_on_a_wing };

// Small bodies strung out beside an army that stands on a wing. The enemy spreads his fire and his charges over the
// whole front, so the wing meets only a part of them.
struct Screen {
  int bodies = 0;
  int share = 0;  // Each one's, in hundredths of the army.
  std::optional<Formation> formation;
  int wing_at = field_width;   // From the middle, if there is room.
  bool has_a_keep = false;     // The wing's outermost body, which is the last to be reached, has half the others' men.
  bool is_in_advance = false;  // It stands at the north edge of the ground, and the wing at the south.
};

struct Disposition {
  Tactic tactic = Tactic::line;
  int bodies = usual_bodies;
  int spacing = body_spacing;
  Stance stance = Stance::centre;
  std::optional<Formation> formation;  // Of those on foot. These two stand until he orders otherwise.
  std::optional<Firing> fire;
  std::optional<Screen> screen;
};

// Those that suit the troops and the ground, with the likeliest first. There is at least one.
std::vector<Disposition> dispositions_for(const Fight& fight, Party party);

// Both armies must be on the field, as they usually deploy.
std::vector<Placement> placements_in(const Fight& fight, Party party, const Disposition& disposition);

}  // namespace despatch::field
