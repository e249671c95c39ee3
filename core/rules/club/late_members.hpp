#pragma once

#include <optional>

#include "core/rules/engine/turn.hpp"

namespace despatch::rules {

inline constexpr int most_members = 20;

// Makes room for one more person: in a stand-in general's place, a vacant post, or under a general. A bot keeps the
// seat until he comes. Empty if the House is full or the campaign over.
std::optional<SeatId> admit_late_member(Turn& turn);

}  // namespace despatch::rules
