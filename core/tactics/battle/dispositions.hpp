#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/tactics/battle/fight.hpp"

// The ways in which a skilled commander draws up an army.
namespace despatch::field {

// On a wing, part of the enemy has further to come, and so he arrives piecemeal.
enum class Stance : std::uint8_t { centre, wing, block_on_a_wing };

struct Disposition {
  Tactic tactic = Tactic::line;
  int bodies = usual_bodies;
  int spacing = body_spacing;
  Stance stance = Stance::centre;
  std::optional<Formation> formation;  // Of those on foot. These two stand until he orders otherwise.
  std::optional<Firing> fire;
};

// Those that suit the troops and the ground, with the likeliest first. There is at least one.
std::vector<Disposition> dispositions_for(const Fight& fight, Party party);

// Both armies must be on the field, as they usually deploy.
std::vector<Placement> placements_in(const Fight& fight, Party party, const Disposition& disposition);

}  // namespace despatch::field
