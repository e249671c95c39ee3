#pragma once

#include <optional>
#include <vector>

#include "core/model/opening.hpp"

// Commands that bring a position in, before play.
namespace despatch::command {

// Replaces the organiser's draft, faults and all. With `revision` it is refused if the draft has changed since.
struct SaveSetUp {
  WindowId window;
  Opening opening;
  std::optional<int> revision;
};
DESPATCH_FIELDS(SaveSetUp, window, opening, revision)

// Repeats the position, so that what is announced is what he saw.
struct AnnouncePosition {
  WindowId window;
  Opening opening;
};
DESPATCH_FIELDS(AnnouncePosition, window, opening)

// Replaces a side's forces, and signs it off. With none, the dice raise them.
struct EnterForces {
  WindowId window;
  AreaId area;
  std::vector<OpeningForce> forces;
};
DESPATCH_FIELDS(EnterForces, window, area, forces)

}  // namespace despatch::command
